/* Keeps the first player's view of a 3D well in the settings, for later games and runs. */
#pragma once

#include "store/settings/settings.h"
#include "view/camera/camera.h"

/* No game starts with the camera under the floor, so such a view is raised to the level. */
RememberedView remembered_view_of(const Camera *camera);

void remembered_view_apply(const RememberedView *view, Camera *camera);
