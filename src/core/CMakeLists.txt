wellfall_module(core)
