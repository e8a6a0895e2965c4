// An instance is a flat rectangle in world space, or a line.
uniform mat4 u_matrix;
uniform vec4 u_eye;
uniform vec2 u_size;
uniform float u_fine_line;
uniform float u_hidden; // 1 while drawing the parts that solid cubes hide

layout(location = 0) in vec3 a_corner;
layout(location = 1) in vec3 a_a;
layout(location = 2) in vec3 a_b;
layout(location = 3) in vec4 a_fill;
layout(location = 4) in vec4 a_line;
layout(location = 5) in float a_line_width;
layout(location = 6) in vec4 a_look; // bytes: fade, blur, flags, through

out vec4 v_place;       // xy: from its middle; zw: in the grid of cells
flat out vec4 v_shape;  // xy: half its size; z: the line's width in pixels; w: 1 / the blur
                        // If FLAT, zw: how fast each pair of edges fades in
flat out vec2 v_style;  // x: 1 / the length that fades, or 0; y: 1 for a grid
flat out vec4 v_fill;
flat out vec4 v_line;

const float NEAREST = 0.3;

// A little nearer than it is, so that it lies on top of a solid face in the same plane.
vec4 to_clip(vec3 place)
{
    return u_matrix * vec4(place + normalize(u_eye.xyz - place) * 0.03, 1.0);
}

void main()
{
    vec2 corner = quad_corner();
    float opacity = mix(1.0, a_look.w / 255.0, u_hidden);
    float width = a_line_width * u_fine_line;
    v_fill = vec4(a_fill.rgb, 1.0) * a_fill.a * opacity;
    v_line = vec4(a_line.rgb, 1.0) * a_line.a * opacity;
    vec4 clip;
    if (a_b == vec3(0.0)) {
        vec4 from = to_clip(a_corner);
        vec4 to = to_clip(a_corner + a_a);
        if (from.w < NEAREST && to.w > NEAREST) from = mix(from, to, (NEAREST - from.w) / (to.w - from.w));
        if (to.w < NEAREST && from.w > NEAREST) to = mix(to, from, (NEAREST - to.w) / (from.w - to.w));
        vec2 along = normalize((to.xy / to.w - from.xy / from.w) * u_size + 1e-5);
        clip = corner.x < 0.0 ? from : to;
        float across = corner.y * (width + 1.0);
        clip.xy += vec2(-along.y, along.x) * across * 2.0 / u_size * clip.w;
        v_place = vec4(0.0, across, 0.0, 0.0);
        v_shape = vec4(1.0, 0.5 * (width + 1.0), 0.0, 1e6);
#ifdef FLAT
        v_shape.zw = vec2(1.0);
#endif
        v_style = vec2(0.0);
        v_fill = v_line;
    } else {
        vec2 size = vec2(length(a_a), length(a_b));
        vec3 place = a_corner + (corner.x + 0.5) * a_a + (corner.y + 0.5) * a_b;
        clip = to_clip(place);
        v_place = vec4(corner * size, vec2(dot(place, a_a), dot(place, a_b)) / size);
        v_shape = vec4(0.5 * size, width, 255.0 / max(a_look.y, 1e-3));
#ifdef FLAT
        vec4 middle = to_clip(a_corner + 0.5 * (a_a + a_b));
        v_shape.zw = min(pixels_across(u_matrix, u_size, middle, a_a / size.x, a_b / size.y), v_shape.w);
#endif
        v_style = vec2(a_look.x > 0.0 ? 255.0 / (a_look.x * size.y) : 0.0, float(int(a_look.z) >> 1 & 1));
    }
    gl_Position = vec4(clip.x, -clip.y, clip.zw);
}
