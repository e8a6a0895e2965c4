find_package(Threads REQUIRED)
wellfall_module(audio core PkgConfig::openal Threads::Threads m)
