find_package(Threads REQUIRED)
wellfall_module(platform PkgConfig::glfw PkgConfig::fontconfig Threads::Threads ${CMAKE_DL_LIBS} m)
target_compile_definitions(platform PRIVATE _XOPEN_SOURCE=700 GLFW_INCLUDE_NONE)
