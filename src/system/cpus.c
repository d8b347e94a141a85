/* Counts the CPUs that this process may use. A container's CPU quota does not show in the affinity
 * mask, so the count is also capped by the quota of every control group that the process is in. */
#include "system/settings.h"

#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Reads up to two numbers from a file. A number that is missing, "max" or -1 comes out as 0 or
 * less. */
static void read_numbers(long numbers[2], const char *folder, const char *name) {
    char path[PATH_MAX + 32], text[64] = "", *rest = NULL;
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "re");
    if (file) {
        text[fread(text, 1, sizeof text - 1, file)] = '\0';
        fclose(file);
    }
    numbers[0] = strtol(text, &rest, 10);
    numbers[1] = strtol(rest, NULL, 10);
}

/* Returns `cpus` capped by the quota of the control group in `folder`, rounded up. Cgroups version
 * 2 has the quota and its period in one file, and version 1 in two. */
static long apply_quota(long cpus, const char *folder) {
    long quota[2], period[2];
    read_numbers(quota, folder, "cpu.max");
    if (quota[0] <= 0) {
        read_numbers(quota, folder, "cpu.cfs_quota_us");
        read_numbers(period, folder, "cpu.cfs_period_us");
        quota[1] = period[0];
    }
    long allowed = quota[0] > 0 && quota[1] > 0 ? (quota[0] + quota[1] - 1) / quota[1] : cpus;
    return allowed < cpus ? allowed : cpus;
}

/* Returns `cpus` capped by the quotas of one control group and of every group above it. `line`
 * comes from /proc/self/cgroup, and is "number:controllers:/group". */
static long apply_group(long cpus, const char *root, char *line) {
    strsep(&line, ":");
    const char *controllers = strsep(&line, ":"), *group = strsep(&line, "\n");
    if (!group)
        return cpus;
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%s/sys/fs/cgroup/%s%s/", root, controllers, group);
    const char *top = folder + strlen(root) + strlen("/sys/fs/cgroup");
    for (char *slash; (slash = strrchr(folder, '/')) && slash >= top;) {
        *slash = '\0';
        cpus = apply_quota(cpus, folder);
    }
    return cpus;
}

unsigned cpus_available(const char *root) {
    cpu_set_t allowed;
    long cpus = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed)
                                                                    : sysconf(_SC_NPROCESSORS_ONLN);
    char text[PATH_MAX];
    snprintf(text, sizeof text, "%s/proc/self/cgroup", root);
    FILE *groups = fopen(text, "re");
    if (groups) {
        while (fgets(text, sizeof text, groups))
            cpus = apply_group(cpus, root, text);
        fclose(groups);
    }
    return cpus > 1 ? (unsigned)cpus : 1;
}
