wellfall_module(ui ai store settings view)
