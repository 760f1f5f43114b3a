# Tendril.app is the editor for the Finder. `macdeployqt` then copies Qt into it.
set(icon ${CMAKE_CURRENT_LIST_DIR}/tendril.icns)
set_source_files_properties(${icon} PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
add_executable(tendril_editor MACOSX_BUNDLE app/main.cpp ${icon})
set_target_properties(tendril_editor PROPERTIES OUTPUT_NAME Tendril INSTALL_RPATH_USE_LINK_PATH ON
                      MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_LIST_DIR}/Info.plist.in
                      MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
target_link_libraries(tendril_editor PRIVATE tendril_app)
install(TARGETS tendril_editor BUNDLE DESTINATION .)
install(DIRECTORY ${PROJECT_BINARY_DIR}/lib/tendril DESTINATION Tendril.app/Contents/lib OPTIONAL)
