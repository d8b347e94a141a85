#include "core/plain.h"
#include "system/settings.h"

#include <sched.h>
#include <stdlib.h>

/* Builds a pretend /proc and /sys with a script, which runs in its /sys/fs/cgroup. */
static unsigned cpus_in_group(const char *group, const char *script) {
    char *root = mkdtemp(text_of("%s/cgroup-XXXXXX", getenv("GRIDSOLVE_BUILD")));
    ck_assert_int_eq(system(text_of("cd '%s' && mkdir -p proc/self sys/fs/cgroup && echo '%s' "
                                    ">proc/self/cgroup && cd sys/fs/cgroup && %s",
                                    root, group, script)),
                     0);
    unsigned cpus = cpus_available(root);
    ck_assert_int_eq(system(text_of("rm -r '%s'", root)), 0);
    return cpus;
}

TEST(quotas_and_affinity_limit_the_cpus) {
    cpu_set_t allowed;
    sched_getaffinity(0, sizeof allowed, &allowed);
    unsigned all = (unsigned)CPU_COUNT(&allowed);
    ck_assert_uint_eq(cpus_in_group("0::/", "echo max 100000 >cpu.max"), all);
    ck_assert_uint_eq(cpus_in_group("0::/", "echo 50000 100000 >cpu.max"), 1);
    ck_assert_uint_eq(cpus_in_group("0::/", "echo 150000 100000 >cpu.max"), all < 2 ? all : 2);
    ck_assert_uint_eq(cpus_in_group("0::/a/b", "mkdir -p a/b && echo 100000 100000 >a/cpu.max"), 1);
    ck_assert_uint_eq(cpus_in_group("3:cpu,cpuacct:/docker/abc",
                                    "mkdir cpu,cpuacct && cd cpu,cpuacct && echo 100000 "
                                    ">cpu.cfs_quota_us && echo 100000 >cpu.cfs_period_us"),
                      1);

    CPU_ZERO(&allowed);
    CPU_SET(sched_getcpu(), &allowed);
    ck_assert_int_eq(sched_setaffinity(0, sizeof allowed, &allowed), 0);
    ck_assert_uint_eq(cpus_available(""), 1);
}
