// textures/cube.png has eight tiles. In each, red and green are the bevel's slope, blue is its
// shade, and alpha is one layer pattern.
uniform sampler2D u_tiles;

in vec4 v_face;
flat in vec4 v_colour;
flat in vec4 v_creases;
flat in vec4 v_light;
flat in vec2 v_pattern_through;
out vec4 o_colour;

void main()
{
    float tile = max(v_pattern_through.x - 1.0, 0.0);
    // Inset, so that the next tile never bleeds in.
    vec2 uv = clamp(v_face.xy, -0.52, 0.52) * 0.94 + 0.5;
    vec4 texel = texture(u_tiles, vec2((uv.x + tile) / 8.0, uv.y));

    float bevel = dot(texel.rg * 2.0 - 1.0, v_light.yz);
    vec4 near_edges = clamp(vec4(v_face.xy, -v_face.xy) * 1.5 + 0.25, 0.0, 1.0);
    float crease = min(dot(near_edges * near_edges, v_creases), 1.4);
    float light = mix((v_light.x + bevel) * (1.0 - 0.36 * crease), 1.04, v_light.w);
    float pattern = min(v_pattern_through.x, 1.0) * (1.0 - texel.a);
    vec3 colour = v_colour.rgb * light * texel.b * (1.0 - 0.55 * pattern) + max(bevel, 0.0) * 0.4;

    vec2 inside = clamp(1.0 - (abs(v_face.xy) - 0.5) / v_face.zw, 0.0, 1.0);
    float alpha = v_colour.a * inside.x * inside.y * visibility(gl_FragCoord.z, v_pattern_through.y);
    o_colour = vec4(min(colour, 1.0) * alpha, alpha);
}
