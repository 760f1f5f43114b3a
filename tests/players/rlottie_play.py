"""Draws Lottie frames with the system's rlottie, through its C interface."""
import ctypes
import ctypes.util

from PIL import Image


def rlottie_frames(file, frames, size):
    library = ctypes.CDLL(ctypes.util.find_library("rlottie"))
    library.lottie_animation_from_file.restype = ctypes.c_void_p
    animation = ctypes.c_void_p(library.lottie_animation_from_file(bytes(file)))
    assert animation, f"rlottie cannot load {file}"
    for frame in frames:
        pixels = ctypes.create_string_buffer(4 * size * size)
        library.lottie_animation_render(animation, ctypes.c_size_t(frame), pixels,
                                        *map(ctypes.c_size_t, (size, size, 4 * size)))
        yield frame, Image.frombytes("RGBa", (size, size), pixels.raw, "raw", "BGRa").convert("RGBA")
    library.lottie_animation_destroy(animation)
