wellfall_module(input core m)
