// The landscape. Its light is baked into its corners, so this adds only the haze and its mood.
uniform mat4 u_matrix;
uniform float u_voxel_cells;
uniform vec3 u_top, u_horizon, u_bottom;
uniform vec2 u_haze; // its strength, and the distance to the middle
uniform vec2 u_size;
uniform vec4 u_calm; // behind the well: its middle in its own radius, 1 / that radius, strength
uniform vec4 u_mood; // the ring's radius and its light, the glow of lamps, danger

layout(location = 0) in vec4 a_place; // w: the way that it faces
layout(location = 1) in vec4 a_colour;

out vec3 v_colour;
#ifdef DETAIL
out vec3 v_grid; // xy: on the face, in voxels; z: how strongly the cubes show
#endif

void main()
{
    vec4 clip = u_matrix * vec4(a_place.xyz, 1.0);
    float lamp = 1.0 - a_colour.a;
    float ring = u_mood.y * max(1.0 - abs(length(a_place.xz) - u_mood.x) / 9.0, 0.0);
    vec3 colour = a_colour.rgb * (1.0 + ring + 0.16 * lamp * u_mood.z + 0.12 * u_mood.z);
    colour = mix(colour, dot(colour, vec3(0.33)) * vec3(1.05, 0.5, 0.55), 0.6 * u_mood.w * a_colour.a);

    float far = u_haze.x * smoothstep(-25.0, 45.0, clip.w - u_haze.y) * (1.0 - 0.6 * lamp);
    vec2 on_screen = 0.5 + vec2(0.5, -0.5) * clip.xy / max(clip.w, 0.1);
    float calm = u_calm.w * glow((on_screen * u_size * u_calm.z - u_calm.xy) * vec2(1.0, 0.6));
    float haze = max(mix(far, 1.0, 0.8 * calm), smoothstep(3.0, 26.0, -a_place.y));
    v_colour = mix(colour, sky_gradient(u_top, u_horizon, u_bottom, on_screen.y), haze);
#ifdef DETAIL
    v_grid = vec3(a_place.w < 1.5 ? a_place.zy : a_place.w < 3.5 ? a_place.xz : a_place.xy, 1.0 - haze);
#endif
    // The depth is that of the same distance in the well's space.
    gl_Position = vec4(clip.x, -clip.y, clip.w + (clip.z - clip.w) / u_voxel_cells, clip.w);
}
