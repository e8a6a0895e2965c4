// Without any variant this only passes a colour on, which is what keeps a software renderer quick.
#ifdef DETAIL
in vec4 v_paint;
in vec3 v_light;
#elif defined(FLAT)
flat in vec3 v_colour;
#elif defined(LIFE)
in vec4 v_colour;
#else
in vec3 v_colour;
#endif
#if defined(DETAIL) || defined(CUT) || defined(MIRROR)
in vec3 v_place;
#endif
out vec4 o_colour;

uniform vec2 u_water; // its level, and the time

#ifdef DETAIL
uniform highp sampler2DShadow u_sun_shadows;
uniform sampler2D u_source; // the reflection
uniform mat4 u_sun_matrix;
uniform vec3 u_to_sun;
uniform vec2 u_size;

float sunlit(vec3 normal)
{
    vec3 place = (u_sun_matrix * vec4(v_place + 0.22 * normal, 1.0)).xyz * 0.5 + 0.5;
    const vec3 A = vec3(0.00075, 0.0003, 0.0), B = vec3(-0.0003, 0.00075, 0.0);
    float sum = textureLod(u_sun_shadows, place + A, 0.0) + textureLod(u_sun_shadows, place - A, 0.0)
        + textureLod(u_sun_shadows, place + B, 0.0) + textureLod(u_sun_shadows, place - B, 0.0);
    vec3 from_middle = abs(place - 0.5);
    return mix(0.25 * sum, 1.0, smoothstep(0.47, 0.5, max(from_middle.x, max(from_middle.y, from_middle.z))));
}

vec3 as_water(vec3 colour, float nearness)
{
    vec2 p = v_place.xz;
    float t = u_water.y;
    vec2 ripple = vec2(sin(0.9 * p.y + 1.3 * t + 2.0 * sin(0.23 * p.x)) + 0.6 * sin(1.7 * p.x + 0.8 * p.y - 1.9 * t),
                       sin(0.7 * p.x - 1.1 * t + 2.0 * sin(0.31 * p.y)) + 0.6 * sin(1.9 * p.y - 0.9 * p.x + 1.6 * t));
    ripple *= nearness;
    vec3 to_eye = normalize(u_eye_voxels - v_place);
    vec2 pixel = vec2(gl_FragCoord.x, u_size.y - gl_FragCoord.y) + ripple * u_size.y * 0.0022;
    vec3 mirrored = textureLod(u_source, 0.5 * pixel / vec2(textureSize(u_source, 0)), 0.0).rgb;
    float grazing = 1.0 - max(to_eye.y, 0.0);
    float mirrors = (0.3 + 0.55 * grazing * grazing) * (1.0 - smoothstep(0.6, 1.2, abs(v_place.y - u_water.x)));
    vec3 normal = normalize(vec3(0.06 * ripple.x, 1.0, 0.06 * ripple.y));
    float glint = pow(max(dot(reflect(-to_eye, normal), u_to_sun), 0.0), 160.0);
    return mix(colour * (1.0 + 0.018 * (ripple.x + ripple.y)), mirrored, mirrors) + 1.2 * glint * u_sun;
}

vec3 detailed()
{
    int way = int(v_light.z + 0.5);
    vec3 axis = vec3(equal(ivec3(way / 2), ivec3(0, 1, 2)));
    vec3 colour = lit(v_paint, v_light.x * sunlit(axis * (1.0 - 2.0 * float(way % 2))), v_light.y, v_place);
    float distance = length(u_eye_voxels - v_place);
    float nearness = 1.0 - smoothstep(60.0, 260.0, length(v_place.xz));
    if (way == 2 && abs(v_paint.a - 0.5) < 0.25) return as_water(colour, nearness);

    // Each cube of the near land has a tone of its own.
    vec2 grid = way < 2 ? v_place.zy : way < 4 ? v_place.xz : v_place.xy;
    float grain = (1.0 - smoothstep(44.0, 56.0, length(v_place.xz))) * step(0.0, v_place.y - u_air.y + 999.0 * u_air.w);
    colour *= 1.0 + 0.05 * grain * (chance_of(floor(grid) + 64.0).x - 0.5);
    // What lies behind the well is a little paler than what lies in front.
    float behind = smoothstep(-10.0, 110.0, distance - length(u_eye_voxels));
    return mix(colour, u_danger * u_horizon, 0.16 * behind) + dither(gl_FragCoord.xy);
}
#endif

void main()
{
#ifdef MIRROR
    if (v_place.y < u_water.x + 0.05) discard;
#endif
#ifdef DETAIL
    o_colour = vec4(detailed(), 1.0);
#elif defined(LIFE)
    o_colour = v_colour;
#else
    o_colour = vec4(v_colour, 1.0);
#endif
#ifdef CUT
    vec2 box = through_box(v_place);
    gl_FragDepth = gl_FragCoord.z;
    if (box.y > 1.0) {
        o_colour.rgb *= 1.0 - 0.45 * smoothstep(-2.5, 0.0, box.x); // the cut has a dark lip
        if (box.x > 0.0) {
            // From below, the land is cut to dark rock behind the well, and not through to the sky.
            bool under = max(u_eye_voxels.y, v_place.y) < u_clear_low.y && length(v_place.xz) < 60.0;
            if (!under) discard;
            o_colour.rgb = vec3(0.17, 0.15, 0.21);
            gl_FragDepth = 0.99999;
        }
    }
#endif
}
