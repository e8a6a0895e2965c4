# One window program that needs only the DLLs of Windows, with as much stack as Linux gives.
target_link_libraries(os PRIVATE imm32 ole32 shell32 uuid winhttp winmm xinput9_1_0)
target_link_libraries(audio PRIVATE wellfall::sdl)
target_link_options(wellfall PRIVATE -static -s -mwindows -municode
                    -Wl,--gc-sections,--stack,8388608,--undefined=wmain)

add_executable(launcher platform/os/windows/launcher/main.c)
set_target_properties(launcher PROPERTIES OUTPUT_NAME wellfall SUFFIX .com
                      RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_link_options(launcher PRIVATE -static -s)
wellfall_strict(launcher)
