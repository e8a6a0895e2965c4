#include "view/worlds/landmark_picture.h"

#include "base/memory.h"
#include "view/draw/draw2d.h"
#include "view/worlds/landmark.h"

/* The three faces that are seen, each from one of its corners. */
static const struct {
    Cell normal, a, b;
    float shade;
} SIDES[] = {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, 0.42F},
             {{0, 0, 1}, {1, 0, 0}, {0, 1, 0}, 0.2F},
             {{0, 1, 0}, {0, 0, 1}, {1, 0, 0}, 0}};

static Point flattened(const Projection *axes, Cell corner)
{
    vec3s point = glms_vec3_sub(space_vector(corner), v3(0.5F, 0, 0.5F));
    return at(glms_vec3_dot(point, axes->right), -glms_vec3_dot(point, axes->up));
}

/* The list of cubes rises along y, x and z, which from this side is also from far to near. */
PictureFace *landmark_picture(Voxels *scratch, const World *world, int size)
{
    Landmark landmark = {0};
    landmark_plan(&landmark, scratch, world, size);
    PictureFace *faces = NULL;
    Projection axes = projection_aimed(glm_rad(30), glm_rad(20));
    for (const LandmarkCube *cube = landmark.cubes;
         cube < landmark.cubes + LENGTH_OF(landmark.cubes); cube++) {
        Colour colour = world->look.palette[cube->paint];
        for (int i = 0; i < COUNT_OF(SIDES); i++) {
            Cell front = cell_add(cube->cell, SIDES[i].normal);
            if (voxels_at(scratch, front)) continue;
            Cell corner = cell_sub(front, *world->site);
            Cell far = cell_add(cell_add(corner, SIDES[i].a), SIDES[i].b);
            PictureFace face = {
                {flattened(&axes, corner), flattened(&axes, cell_add(corner, SIDES[i].a)),
                 flattened(&axes, far), flattened(&axes, cell_add(corner, SIDES[i].b))},
                {colour.r, colour.g, colour.b, 255},
                colour_is_lamp(colour) ? 0 : SIDES[i].shade};
            arrput(faces, face);
        }
    }
    arrfree(landmark.cubes);
    return faces;
}

void landmark_picture_draw(Canvas *canvas, const PictureFace *faces, Point foot, float voxel_pixels,
                           Colour silhouette)
{
    for (const PictureFace *face = faces; face < faces + LENGTH_OF(faces); face++) {
        Point corners[4];
        for (int i = 0; i < 4; i++)
            corners[i] = at(foot.x + face->corners[i].x * voxel_pixels,
                            foot.y + face->corners[i].y * voxel_pixels);
        Colour colour = silhouette.a ? colour_mix(silhouette, COLOUR_BLACK, 0.4F * face->shade)
                                     : colour_mix(face->colour, COLOUR_BLACK, face->shade);
        draw2d_gradient(canvas, corners, colour, colour);
    }
}
