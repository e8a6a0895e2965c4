// An instance is a cube. Its twelve vertices make the three faces that can face the eye.
uniform mat4 u_matrix;
uniform vec4 u_eye; // a position, or with w = 0 a direction
uniform vec3 u_right;
uniform vec2 u_size;
uniform float u_flip;
uniform float u_feather; // the pixels over which an edge fades out

layout(location = 0) in vec4 a_centre_size;
layout(location = 1) in vec4 a_rotation;
layout(location = 2) in vec4 a_colour;
layout(location = 3) in uint a_neighbours;
layout(location = 4) in vec4 a_look; // bytes: glow, pattern, through, squash

out vec4 v_face;          // xy: from -0.5 to 0.5 across the face; zw: the feather in those units
flat out vec4 v_colour;
flat out vec4 v_creases;  // whether a cube stands beside each edge: +u, +v, -u, -v
flat out vec4 v_light;    // x: on the face; yz: its change along the bevels; w: glow
flat out vec2 v_pattern_through;

vec3 rotate(vec4 q, vec3 v)
{
    return v + 2.0 * cross(q.xyz, cross(q.xyz, v) + q.w * v);
}

float has_neighbour(vec3 offset)
{
    return float(a_neighbours >> uint(dot(offset, vec3(1.0, 9.0, 3.0)) + 13.5) & 1u);
}

// Tops are brightest. The light comes from the player's left, so two sides never look alike.
float light_on(vec3 normal)
{
    return 0.64 + 0.38 * normal.y - 0.14 * dot(normal, u_right);
}

// How far one step along a direction moves on the screen, in pixels.
vec2 on_screen(vec4 clip, vec3 direction)
{
    vec4 step = u_matrix * vec4(direction, 0.0);
    return (step.xy - clip.xy / clip.w * step.w) / clip.w * u_size * 0.5;
}

void main()
{
    vec3 size = a_centre_size.w * vec3(1.0, 1.0 - a_look.w / 255.0, 1.0);
    vec3 to_eye = rotate(vec4(-a_rotation.xyz, a_rotation.w), u_eye.xyz - a_centre_size.xyz * u_eye.w);
    vec3 axis = vec3(equal(ivec3(gl_VertexID >> 2), ivec3(0, 1, 2)));
    vec3 n = dot(to_eye, axis) < 0.0 ? -axis : axis;
    vec3 u = axis.x > 0.5 ? vec3(0.0, 0.0, 1.0) : vec3(1.0, 0.0, 0.0);
    vec3 v = vec3(1.0) - axis - u;
    bool hidden = has_neighbour(n) > 0.5 || dot(to_eye, n) <= 0.5 * dot(size, axis) * u_eye.w;

    vec2 corner = vec2((gl_VertexID + 1) >> 1 & 1, gl_VertexID >> 1 & 1) - 0.5;
    vec3 normal = rotate(a_rotation, n);
    vec3 along_u = rotate(a_rotation, u);
    vec3 along_v = rotate(a_rotation, v);
    vec3 side_u = dot(size, u) * along_u;
    vec3 side_v = dot(size, v) * along_v;
    vec3 place = a_centre_size.xyz + 0.5 * dot(size, axis) * normal + corner.x * side_u + corner.y * side_v;

    // The face grows by the feather, and the fragment shader fades that margin.
    vec4 clip = u_matrix * vec4(place, 1.0);
    vec2 du = on_screen(clip, side_u);
    vec2 dv = on_screen(clip, side_v);
    float area = max(abs(du.x * dv.y - du.y * dv.x), 1e-4);
    vec2 feather = min(u_feather * vec2(length(dv), length(du)) / area, 0.3);
    vec2 growth = sign(corner) * feather;
    place += growth.x * side_u + growth.y * side_v;

    clip = u_matrix * vec4(place, 1.0);
    gl_Position = hidden ? vec4(2.0, 2.0, 2.0, 1.0) : vec4(clip.x, clip.y * u_flip, clip.zw);
    // Multisampling shades pixels whose centres are off the face, and those must not fade.
    v_face = vec4(corner + growth, u_feather > 0.0 ? max(feather, 1e-3) : vec2(1e3));
    v_colour = a_colour;
    v_creases = vec4(has_neighbour(n + u), has_neighbour(n + v), has_neighbour(n - u), has_neighbour(n - v));
    float flat_light = light_on(vec3(0.0));
    v_light = vec4(light_on(normal), light_on(along_u) - flat_light, light_on(along_v) - flat_light,
                   a_look.x / 255.0);
    v_pattern_through = vec2(a_look.y, a_look.z / 255.0);
}
