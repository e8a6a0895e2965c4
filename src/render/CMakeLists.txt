wellfall_module(render view glad)

# shaders/cube.vert becomes CUBE_VERT, and textures/cube.png CUBE_PNG.
file(GLOB assets CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/shaders/*"
     "${PROJECT_SOURCE_DIR}/textures/*.png")
foreach(asset IN LISTS assets)
    get_filename_component(name "${asset}" NAME)
    string(MAKE_C_IDENTIFIER "${name}" name)
    string(TOUPPER "${name}" name)
    wellfall_embed(render ${name} "${asset}")
endforeach()
