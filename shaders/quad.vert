// Flat shapes and text, given in pixels from the top left.
uniform vec2 u_size;
uniform float u_flip; // -1 for the still picture, which is kept upside down

layout(location = 0) in vec3 a_place;
layout(location = 1) in vec2 a_texel;
layout(location = 2) in vec4 a_colour;
layout(location = 3) in float a_through;
layout(location = 4) in vec4 a_outside;

out vec2 v_uv;
out vec4 v_colour;
out vec2 v_depth_through;
out vec4 v_outside;

void main()
{
    vec2 clip = (a_place.xy / u_size * 2.0 - 1.0) * vec2(1.0, -u_flip);
    gl_Position = vec4(clip, 0.0, 1.0);
    v_uv = a_texel / 1024.0; // ATLAS_SIDE
    v_outside = a_outside;
    v_colour = a_colour;
    v_depth_through = vec2(a_place.z, a_through);
}
