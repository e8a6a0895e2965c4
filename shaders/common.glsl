// Goes before every vertex shader.

// The key light stands high, on the left of the first view. A point's shadow falls this far along x
// and z for each cell that it is above the ground. The two are equal, so that the edges of shadows
// run along the texels of the map, or exactly across them, and show no steps.
const vec2 SHADOW_SLANT = vec2(0.36, -0.36);

// x and y: a point's place in the shadow map, which covers 32 cells. z: its height, as stored there.
vec3 in_shadow_map(vec3 place)
{
    return (vec3(place.xz + SHADOW_SLANT * place.y, place.y) + vec3(2.0, 13.0, 1.0)) / 32.0;
}

vec3 rotate(vec4 q, vec3 v)
{
    return v + 2.0 * cross(q.xyz, cross(q.xyz, v) + q.w * v);
}

// The corner of a quad, from -0.5 to 0.5.
vec2 quad_corner()
{
    return vec2((gl_VertexID + 1) >> 1 & 1, gl_VertexID >> 1 & 1) - 0.5;
}
