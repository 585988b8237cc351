#include <math.h>
#include <stdlib.h>

#include "random.h"
#include "runner.h"
#include "world/scene.h"

static constexpr int SOLID_COUNT = 400;

/* Levels per doubling of the leaves in the tallest tree whose sides differ by at most three. It
 * keeps a full pool of solids well within SF_TREE_STACK_SIZE. */
static constexpr double BALANCED_GROWTH = 2.1507;

typedef struct {
    uint32_t id; /* 0 while it is not in the scene */
    uint32_t layer;
    sf_bounds bounds;
} entry;

static void check_height(const sf_tree *tree, uint32_t leaf_count)
{
    uint32_t leaves = 0;
    sf_tree_walk walk;
    sf_tree_walk_begin(&walk, tree);
    for (const sf_tree_node *node; (node = sf_tree_walk_next(&walk));) {
        if (!sf_tree_walk_open(&walk, node)) leaves++;
        CHECK_AT_MOST(walk.depth, (int)tree->nodes.items[tree->root].height + 1);
    }
    CHECK(leaves == leaf_count);
    if (leaves > 0)
        CHECK_AT_MOST(tree->nodes.items[tree->root].height, BALANCED_GROWTH * log2(leaves));
}

static bool was_found(const sf_scene *scene, uint32_t id)
{
    for (uint32_t i = 0; i < scene->found.count; i++) {
        if (scene->found.items[i] == id) return true;
    }
    return false;
}

static void check_query(sf_scene *scene, const entry *entries)
{
    const sf_bounds centre = sf_bounds_at(random_point(20));
    const sf_bounds box = sf_bounds_pad(centre, sf_abs_each(random_point(20)));
    const uint32_t mask = random_below(4);
    sf_scene_find(scene, SF_GROUP_STILL, box, mask, &scene->found);

    uint32_t expected = 0;
    for (const entry *e = entries; e < entries + SOLID_COUNT; e++) {
        if (!e->id || !(e->layer & mask) || !sf_bounds_overlap(e->bounds, box)) continue;
        CHECK(was_found(scene, e->id));
        expected++;
    }
    CHECK(scene->found.count == expected);
    for (uint32_t i = 1; i < scene->found.count; i++) {
        CHECK(scene->found.items[i - 1] < scene->found.items[i]);
    }
}

static entry add_box(sf_scene *scene)
{
    sf_solid_def def = sf_solid_def_default();
    def.position = random_point(20);
    const sf_shape box = {.kind = SF_SHAPE_BOX,
                          .half_size = sf_abs_each(random_point(random_magnitude(0.05, 25)))};
    def.layer = 1 + random_below(3);
    entry e = {0, def.layer, sf_bounds_pad(sf_bounds_at(def.position), box.half_size)};
    CHECK(sf_scene_add(scene, &def, box, SF_GROUP_STILL, &e.id) == SF_OK);
    return e;
}

static void tree_answers_queries_through_inserts_and_removals()
{
    sf_scene scene = {};
    entry entries[SOLID_COUNT] = {};
    uint32_t count = 0;
    const uint32_t in_play = (uint32_t)random_magnitude(1, SOLID_COUNT);
    for (int change = 0; change < 1000; change++) {
        entry *e = &entries[random_below(in_play)];
        if (e->id) {
            sf_scene_remove(&scene, sf_scene_solid(&scene, e->id));
            e->id = 0;
            count--;
        } else {
            *e = add_box(&scene);
            count++;
        }
        if (change % 5) continue;
        check_query(&scene, entries);
        check_height(&scene.trees[SF_GROUP_STILL], count);
    }
    sf_scene_free(&scene);
}

/* In a row, nested or all alike, each of which would make a list of an unbalanced tree. */
static void tree_stays_low_for_orderly_input()
{
    static uint32_t leaves[5000];
    const double stride = random_below(2);
    const double swell = random_below(2);
    sf_tree tree = {};
    for (uint32_t i = 0; i < COUNT_OF(leaves); i++) {
        const sf_bounds centre = sf_bounds_at((sf_vec3){stride * i, 0, 0});
        leaves[i] = sf_tree_insert(&tree, sf_bounds_pad(centre, sf_splat(1 + swell * i)), i);
    }
    check_height(&tree, COUNT_OF(leaves));

    uint32_t count = COUNT_OF(leaves);
    for (uint32_t i = 0; i < COUNT_OF(leaves); i++) {
        const bool is_power_of_two = (i & (i - 1)) == 0;
        if (is_power_of_two) continue;
        sf_tree_remove(&tree, leaves[i]);
        count--;
    }
    check_height(&tree, count);
    free(tree.nodes.items);
}

void run_tree_tests()
{
    RUN_TRIALS(tree_answers_queries_through_inserts_and_removals, 20);
    RUN_TRIALS(tree_stays_low_for_orderly_input, 10);
}
