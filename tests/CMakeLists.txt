find_package(Qt6 REQUIRED COMPONENTS Test)
# The system's own comes first, because it is the one that sees the packages that ./dev installs.
find_program(PYTHON NAMES python3 python HINTS /usr/bin REQUIRED)

# One executable, because linking is slow. FOLDER/NAME_test.cpp is the suite NAME, and tests/main.cpp lists it.
file(GLOB suites CONFIGURE_DEPENDS */*_test.cpp)
file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_executable(tendril_tests main.cpp ${support} ${suites})
set_target_properties(tendril_tests PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
target_link_libraries(tendril_tests PRIVATE tendril_app Qt6::Test)
target_compile_definitions(tendril_tests PRIVATE TENDRIL_SOURCE="${PROJECT_SOURCE_DIR}")
if(NOT MSVC)
    target_compile_options(tendril_tests PRIVATE -O1) # the time goes into compiling them, not running them
endif()
foreach(source ${suites})
    string(REGEX REPLACE ".*/(.*)_test.cpp" "\\1" suite ${source})
    add_test(NAME ${suite} COMMAND tendril_tests ${suite})
endforeach()
add_test(NAME canvas_scaled COMMAND tendril_tests canvas)
set_tests_properties(canvas_scaled PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=1.5)

add_test(NAME layers COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/layers.cmake)

function(add_script_test name script)
    add_test(NAME ${name} COMMAND ${PYTHON} -B -m unittest ${script} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT TENDRIL=$<TARGET_FILE:tendril> ${ARGN})
endfunction()
add_script_test(command_line cli/test_commands.py)
add_script_test(reference cli/test_reference.py)
add_script_test(export_commands cli/test_exports.py)
foreach(kind skeletons vectors sheet animations unity)
    add_script_test(${kind}_players players/test_${kind}.py LABELS players)
endforeach()

if(TENDRIL_BENCHMARKS)
    find_package(benchmark REQUIRED)
    add_executable(tendril_bench bench/bench.cpp)
    target_link_libraries(tendril_bench PRIVATE tendril_views benchmark::benchmark)
endif()
