wellfall_module(settings input platform PkgConfig::inih)
