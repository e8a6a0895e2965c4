/* The server's tables, and their upgrades. */
#pragma once

#include "server/database/sql.h"

/* Makes or upgrades them, all at once or not at all. ERROR_NEWER if a later version has. */
Error schema_upgrade(Sql *sql);
