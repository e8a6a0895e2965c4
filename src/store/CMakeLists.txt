wellfall_module(store corners match puzzle platform)
