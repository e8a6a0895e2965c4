// A bevelled cube. A solid one is lit and shadowed. A GLASS one has lines along its edges instead.
uniform sampler2D u_shadows, u_patterns;
uniform float u_hidden;
uniform vec4 u_material; // 1 / the bevel, the darkness of the seam, gloss, inset

in vec2 v_place;
flat in vec4 v_face;
flat in vec4 v_colour;
flat in vec4 v_light;
flat in vec4 v_rim;
#ifdef GLASS
flat in vec4 v_edge;
flat in vec4 v_widths;
flat in vec2 v_style;
#else
flat in vec4 v_corners;
in vec3 v_shadow;
#endif
out vec4 o_colour;

#ifdef SHADOWS
float sunlit(vec2 offset)
{
    float above = textureLod(u_shadows, v_shadow.xy + offset, 0.0).r - v_shadow.z;
    return clamp(1.0 - above * 34.0, 0.0, 1.0);
}
#endif

void main()
{
    vec2 inside = v_face.xy - abs(v_place);
    vec2 bevel = max(1.0 - inside * u_material.x, 0.0);
    vec2 slope = bevel * sign(v_place);
    float key = v_light.y;
#if defined(SOFT_SHADOWS)
    const vec2 A = vec2(0.0026, 0.001), B = vec2(-0.001, 0.0026);
    key *= 0.2 * (sunlit(vec2(0.0)) + sunlit(A) + sunlit(-A) + sunlit(B) + sunlit(-B));
#elif defined(SHADOWS)
    key *= sunlit(vec2(0.0));
#endif
    float light = v_light.x + key + dot(slope, v_light.zw) + 0.22 * dot(v_place, v_light.zw);
#ifndef GLASS
    vec2 open_sides = mix(v_corners.xz, v_corners.yw, v_place.x + 0.5);
    float open_sky = mix(open_sides.x, open_sides.y, v_place.y + 0.5);
    light *= 0.9 * open_sky; // so that the ghost and the piece are the brightest things
#else
    float open_sky = 1.0;
#endif
    light = mix(light, 1.05, v_rim.z);

    // Shade deepens the colour, and cools it, instead of turning it grey.
    vec3 colour = v_colour.rgb * light;
    colour *= mix(0.55 * v_colour.rgb + vec3(0.32, 0.35, 0.5), vec3(1.0), min(light, 1.0));
#ifdef DETAIL
    colour *= 1.0 - u_material.w * clamp(min(inside.x, inside.y) * 30.0 - 6.0, 0.0, 1.0);
#endif
    float rim = u_material.z * max(dot(slope, v_rim.xy), 0.0);
    colour += rim * open_sky * (0.16 * vec3(0.8, 0.9, 1.0) + 0.22 * v_colour.rgb);
#ifdef PATTERNS
    vec2 uv = clamp(v_place, -0.47, 0.47) + 0.5;
    float ink = texture(u_patterns, vec2((uv.x + max(v_rim.w - 1.0, 0.0)) / 8.0, uv.y)).r;
    colour *= 1.0 - 0.55 * ink * min(v_rim.w, 1.0);
#endif

#ifdef GLASS
    vec4 shown = vec4(min(colour, 1.0), 1.0) * v_colour.a;

    vec2 pixels_in = inside * v_face.zw;
    vec2 widths = mix(v_widths.zw, v_widths.xy, step(0.0, v_place));
    vec2 dashes = max(step(0.44, fract(abs(v_place.yx) * 4.0 + 0.22)), 1.0 - u_hidden);
    vec2 drawn = dashes * step(v_style.x * v_face.yx, abs(v_place.yx)) * step(0.01, widths) * v_edge.a;
    vec2 lines = clamp(widths - pixels_in, 0.0, 1.0) * drawn;
    // A frame has a dark line inside it, so that it stands out from any colour.
    vec2 linings = clamp(1.0 - (pixels_in - widths) / (1.1 * v_style.y * v_face.zw + 1e-4), 0.0, 1.0) * drawn;
    shown = mix(shown, vec4(0.18 * v_colour.rgb, 1.0), max(linings.x, linings.y) * min(20.0 * v_style.y, 0.9));
    shown = mix(shown, vec4(v_edge.rgb, 1.0), max(lines.x, lines.y));
    o_colour = shown * clamp(min(pixels_in.x, pixels_in.y) + 1.0, 0.0, 1.0);
#else
    // A dark seam with round corners separates each cube from the next.
    float seam = smoothstep(0.55, 1.1, length(bevel));
    vec2 cover = clamp(max(inside * v_face.zw + 1.0, -v_face.zw), 0.0, 1.0);
    o_colour = vec4(min(min(colour, 1.0) * (1.0 - u_material.y * seam), 1.0), 1.0) * (cover.x * cover.y);
#endif
}
