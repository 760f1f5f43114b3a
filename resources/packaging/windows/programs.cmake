# A Windows program has either a console or none. So tendril.exe is the command line, and the editor is a second one.
enable_language(RC)
add_executable(tendril_editor WIN32 app/main.cpp)
set_target_properties(tendril_editor PROPERTIES OUTPUT_NAME tendril-editor)
target_link_libraries(tendril_editor PRIVATE tendril_app $<$<BOOL:${MINGW}>:-fstack-protector>) # as Qt's entry has

# Every program has the icon and the manifest, the tests too.
add_library(tendril_windows_resources OBJECT ${CMAKE_CURRENT_LIST_DIR}/tendril.rc)
if(MINGW)
    target_sources(tendril_windows_resources PRIVATE ${CMAKE_CURRENT_LIST_DIR}/thread_exit.cpp)
endif()
target_include_directories(tendril_windows_resources PRIVATE ${CMAKE_CURRENT_LIST_DIR})
target_link_libraries(tendril_app INTERFACE $<TARGET_OBJECTS:tendril_windows_resources>)
