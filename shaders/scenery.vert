// The land, the landmark and the life of a world, in voxels. Without DETAIL they are lit here.
uniform mat4 u_matrix;
uniform vec4 u_setting; // where voxel 0 lies among the cells, and a voxel's size
uniform vec3 u_offset;
uniform float u_fades; // 1 if life fades across the box

layout(location = 0) in vec3 a_place;
layout(location = 1) in vec4 a_paint;
layout(location = 2) in vec4 a_light; // bytes: sun, sky, the way that it faces, opacity

#ifdef DETAIL
out vec4 v_paint;
out vec3 v_light;
#elif defined(FLAT)
flat out vec3 v_colour;
#elif defined(LIFE)
out vec4 v_colour;
#else
out vec3 v_colour;
#endif
#if defined(DETAIL) || defined(CUT) || defined(MIRROR)
out vec3 v_place;
#endif

const float WAY_SHINING = 7.0;

void main()
{
    vec3 place = a_place + u_offset;
#ifdef DETAIL
    v_paint = a_paint;
    v_light = vec3(a_light.xy / 255.0, a_light.z);
#elif defined(LIFE)
    // The well's walls are already in the cached picture, so life fades behind them too.
    float shown = a_light.w / 255.0 * (1.0 - u_fades * smoothstep(0.0, 7.0, through_box(place).x));
    v_colour = shown * vec4(lit(a_paint, a_light.x / 255.0, a_light.y / 255.0, place), a_light.z == WAY_SHINING ? 0.0 : 1.0);
#else
    v_colour = lit(a_paint, a_light.x / 255.0, a_light.y / 255.0, place);
#endif
#if defined(DETAIL) || defined(CUT) || defined(MIRROR)
    v_place = place;
#endif
    vec4 clip = u_matrix * vec4(u_setting.xyz + place * u_setting.w, 1.0);
    gl_Position = vec4(clip.x, -clip.y, clip.zw);
}
