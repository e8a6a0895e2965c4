wellfall_module(view corners PkgConfig::cglm PkgConfig::stb m)
wellfall_embed(view FONT_MEDIUM_FILE "${WELLFALL_FONT_MEDIUM}")
wellfall_embed(view FONT_BOLD_FILE "${WELLFALL_FONT_BOLD}")
