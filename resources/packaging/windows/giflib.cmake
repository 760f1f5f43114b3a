# giflib comes with only a Makefile for Unix.
cmake_minimum_required(VERSION 3.22)
project(Gif LANGUAGES C)
add_library(gif dgif_lib.c egif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c)
install(TARGETS gif)
install(FILES gif_lib.h TYPE INCLUDE)
