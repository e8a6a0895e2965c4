// An instance is a cube. Its twelve vertices make the three faces that can face the eye.
uniform mat4 u_matrix;
uniform vec4 u_eye; // a position, or with w = 0 a direction
uniform vec3 u_right, u_up;
uniform vec2 u_size;
uniform float u_feather;   // the pixels over which an edge fades out
uniform float u_fine_line; // in pixels
uniform float u_dim_below, u_warmth;
uniform float u_hidden;    // 1 while drawing the parts that solid cubes hide

layout(location = 0) in vec3 a_centre;
layout(location = 1) in vec3 a_size;
layout(location = 2) in vec4 a_rotation;
layout(location = 3) in vec4 a_colour;
layout(location = 4) in vec4 a_edge;
layout(location = 5) in uint a_neighbours;
layout(location = 6) in vec4 a_look; // bytes: glow, pattern, through, edge gap
layout(location = 7) in float a_frame;

out vec2 v_place;        // on the face, from its middle, in sides of the cube
flat out vec4 v_face;    // xy: half its size; zw: pixels for one unit across each pair of edges
flat out vec4 v_colour;
flat out vec4 v_light;   // x: from the sky; y: from the key light; zw: its change along the bevels
flat out vec4 v_rim;     // xy: the bevel that catches the rim light; z: glow; w: pattern
#ifdef GLASS
flat out vec4 v_edge;
flat out vec4 v_widths;  // of the line on each edge, in pixels: +u, +v, -u, -v
flat out vec2 v_style;   // x: the edge gap; y: the frame
#else
flat out vec4 v_corners; // how open each corner is to the sky: -u -v, +u -v, -u +v, +u +v
out vec3 v_shadow;
#endif

const vec3 TO_KEY_LIGHT = normalize(vec3(-SHADOW_SLANT.x, 1.0, -SHADOW_SLANT.y));

float has_neighbour(vec3 offset)
{
    return float(a_neighbours >> uint(dot(offset, vec3(1.0, 9.0, 3.0)) + 13.5) & 1u);
}

// The sky lights tops most. A lamp on the player's left keeps two sides from looking alike. It
// follows the eye below the floor, and so lights undersides.
float sky_light(vec3 normal, vec3 toward_eye)
{
    return 0.47 + 0.16 * normal.y * clamp(1.0 + 4.0 * toward_eye.y, -1.0, 1.0) - 0.11 * dot(normal, u_right) + 0.14 * dot(normal, toward_eye);
}

float openness(vec3 n, vec3 a, vec3 b)
{
    float beside = has_neighbour(n + a) + has_neighbour(n + b);
    return 1.0 - 0.2 * beside - 0.14 * max(has_neighbour(n + a + b), beside - 1.0);
}

void main()
{
    vec3 to_eye = rotate(vec4(-a_rotation.xyz, a_rotation.w), u_eye.xyz - a_centre * u_eye.w);
    vec3 axis = vec3(equal(ivec3(gl_VertexID >> 2), ivec3(0, 1, 2)));
    vec3 n = dot(to_eye, axis) < 0.0 ? -axis : axis;
    vec3 u = axis.x > 0.5 ? vec3(0.0, 0.0, 1.0) : vec3(1.0, 0.0, 0.0);
    vec3 v = vec3(1.0) - axis - u;
    bool unseen = has_neighbour(n) > 0.5 || dot(to_eye, n) <= 0.5 * dot(a_size, axis) * u_eye.w;

    float side = max(a_size.x, max(a_size.y, a_size.z));
    vec3 normal = rotate(a_rotation, n);
    vec3 along_u = rotate(a_rotation, u);
    vec3 along_v = rotate(a_rotation, v);
    vec3 middle = a_centre + 0.5 * dot(a_size, axis) * normal;
    vec2 half_size = 0.5 * vec2(dot(a_size, u), dot(a_size, v)) / side;

    // The face grows by the feather, and the fragment shader fades that margin. render/damage.c
    // allows for the most that it can grow.
    vec4 clip = u_matrix * vec4(middle, 1.0);
    vec2 pixels = pixels_across(u_matrix, u_size, clip, along_u * side, along_v * side);
    v_place = 2.0 * quad_corner() * (half_size + min(u_feather / pixels, 0.1));
    vec3 place = middle + side * (v_place.x * along_u + v_place.y * along_v);

    vec3 toward_eye = cross(u_right, u_up);
    float flat_light = sky_light(vec3(0.0), toward_eye);
    vec2 bevel = vec2(sky_light(along_u, toward_eye), sky_light(along_v, toward_eye)) - flat_light;
    bevel += 0.3 * vec2(dot(along_u, TO_KEY_LIGHT), dot(along_v, TO_KEY_LIGHT));
    v_light = vec4(sky_light(normal, toward_eye), 0.34 * max(dot(normal, TO_KEY_LIGHT), 0.0), bevel);
    vec3 to_rim_light = 0.8 * u_up - 0.45 * u_right;
    v_rim = vec4(dot(along_u, to_rim_light), dot(along_v, to_rim_light), a_look.x / 255.0, a_look.y);
    v_face = vec4(half_size, pixels);
    v_colour = a_colour;
    v_colour.rgb *= 1.0 + u_warmth * v_light.y * vec3(1.0, 0.2, -1.0);

#ifdef GLASS
    // It is drawn a little nearer than it is, so that a solid face in the same plane never hides it.
    place += normalize(u_eye.xyz - place) * 0.04 * u_eye.w;
    vec4 flush = vec4(has_neighbour(u), has_neighbour(v), has_neighbour(-u), has_neighbour(-v))
        * (1.0 - vec4(has_neighbour(n + u), has_neighbour(n + v), has_neighbour(n - u), has_neighbour(n - v)));
    v_widths = mix(vec4(2.1), vec4(0.45), flush) * u_fine_line;
    v_widths = max(v_widths, a_frame * pixels.xyxy * (1.0 - 0.5 * flush));
    v_edge = a_edge;
    v_style = vec2(a_look.w / 255.0, a_frame);
    if (u_hidden > 0.5) {
        v_colour *= vec4(a_colour.rgb, 0.6 * a_look.z / 255.0);
        v_edge.a *= a_look.z / 255.0;
        v_widths *= 1.0 - flush;
    }
#else
    v_corners = vec4(openness(n, -u, -v), openness(n, u, -v), openness(n, -u, v), openness(n, u, v));
    v_corners *= 1.0 - 0.8 * smoothstep(0.0, 3.5, u_dim_below - middle.y);
    v_shadow = in_shadow_map(place + 0.2 * normal);
    if (u_feather == 0.0) v_face.zw = -pixels; // multisampling shades pixels centred off the face
#endif
    clip = u_matrix * vec4(place, 1.0);
    gl_Position = unseen ? vec4(2.0, 2.0, 2.0, 1.0) : vec4(clip.x, -clip.y, clip.zw);
}
