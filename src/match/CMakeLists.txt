wellfall_module(match core)
