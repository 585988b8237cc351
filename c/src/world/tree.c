#include "world/tree.h"

/* Levels by which two branches may differ. Some slack lets boxes be grouped by where they are. */
static constexpr int MAX_IMBALANCE = 3;

static sf_tree_node *at(const sf_tree *tree, uint32_t index)
{
    return &tree->nodes.items[index];
}

static uint32_t take_node(sf_tree *tree)
{
    const uint32_t index = tree->first_free;
    if (!index) return tree->nodes.count++;
    tree->first_free = at(tree, index)->parent;
    return index;
}

static void give_back(sf_tree *tree, uint32_t index)
{
    at(tree, index)->parent = tree->first_free;
    tree->first_free = index;
}

/* Hangs `index` where `old` hangs. */
static void replace(sf_tree *tree, uint32_t old, uint32_t index)
{
    const uint32_t parent = at(tree, old)->parent;
    at(tree, index)->parent = parent;
    if (parent) {
        uint32_t *children = at(tree, parent)->children;
        children[children[1] == old] = index;
    } else {
        tree->root = index;
    }
}

static void join(sf_tree *tree, uint32_t index, uint32_t first, uint32_t second)
{
    sf_tree_node *a = at(tree, first);
    sf_tree_node *b = at(tree, second);
    sf_tree_node *node = at(tree, index);
    node->children[0] = first;
    node->children[1] = second;
    node->bounds = sf_unite(a->bounds, b->bounds);
    node->height = 1 + (a->height > b->height ? a->height : b->height);
    a->parent = b->parent = index;
}

typedef struct {
    uint32_t tall, low;
} pair;

static pair children_by_height(const sf_tree *tree, uint32_t index)
{
    const uint32_t *children = at(tree, index)->children;
    const bool second_is_taller = at(tree, children[1])->height > at(tree, children[0])->height;
    return (pair){children[second_is_taller], children[!second_is_taller]};
}

static bool are_balanced(uint32_t height, uint32_t other)
{
    return height <= other + MAX_IMBALANCE && other <= height + MAX_IMBALANCE;
}

/* Lets a child of `branch` trade places with `*other`, if that makes the branch smaller or if
 * `is_forced`, and leaves both levels balanced. Returns whether it did. */
static bool trade(sf_tree *tree, uint32_t branch, uint32_t *other, bool is_forced)
{
    const sf_tree_node *node = at(tree, branch);
    if (node->height == 0) return false;

    const sf_tree_node *comer = at(tree, *other);
    float least = is_forced ? __builtin_inff() : sf_half_area(node->bounds);
    int best = -1;
    for (int i = 0; i < 2; i++) {
        const sf_tree_node *stayer = at(tree, node->children[i]);
        const uint32_t height =
            1 + (stayer->height > comer->height ? stayer->height : comer->height);
        const float area = sf_half_area(sf_unite(stayer->bounds, comer->bounds));
        const uint32_t leaver_height = at(tree, node->children[1 - i])->height;

        /* A subtree's height may change by one level at most, or no single trade could mend the
         * node above it. */
        const uint32_t before = node->height > comer->height ? node->height : comer->height;
        const uint32_t after = height > leaver_height ? height : leaver_height;
        const bool keeps_height = is_forced ? after <= before : after == before;
        if (area < least && keeps_height && are_balanced(stayer->height, comer->height) &&
            are_balanced(height, leaver_height)) {
            least = area;
            best = i;
        }
    }
    if (best < 0) return false;

    const uint32_t leaver = node->children[1 - best];
    join(tree, branch, node->children[best], *other);
    *other = leaver;
    return true;
}

/* Refits from `index` to the root, mending the balance and tightening boxes on the way. */
static void refit(sf_tree *tree, uint32_t index)
{
    for (; index; index = at(tree, index)->parent) {
        pair sides = children_by_height(tree, index);
        const bool is_leaning =
            !are_balanced(at(tree, sides.tall)->height, at(tree, sides.low)->height);
        if (!trade(tree, sides.tall, &sides.low, is_leaning))
            trade(tree, sides.low, &sides.tall, false);
        join(tree, index, sides.tall, sides.low);
    }
}

static float growth(const sf_tree_node *node, sf_float_box bounds)
{
    const float area = sf_half_area(sf_unite(node->bounds, bounds));
    return node->height > 0 ? area - sf_half_area(node->bounds) : area;
}

uint32_t sf_tree_insert(sf_tree *tree, sf_bounds exact, uint32_t value)
{
    const sf_float_box bounds = sf_narrow_bounds(exact);
    const bool has_spares = tree->first_free && (!tree->root || at(tree, tree->first_free)->parent);
    if (!has_spares && !SF_RESERVE(tree->nodes, tree->nodes.count + 3)) return 0;
    if (tree->nodes.count == 0) tree->nodes.count = 1;

    const uint32_t leaf = take_node(tree);
    *at(tree, leaf) = (sf_tree_node){.bounds = bounds, .value = value};
    if (!tree->root) {
        tree->root = leaf;
        return leaf;
    }

    uint32_t sibling = tree->root;
    while (at(tree, sibling)->height > 0) {
        const uint32_t *children = at(tree, sibling)->children;
        sibling =
            children[growth(at(tree, children[1]), bounds) < growth(at(tree, children[0]), bounds)];
    }

    const uint32_t parent = take_node(tree);
    replace(tree, sibling, parent);
    join(tree, parent, sibling, leaf);
    refit(tree, parent);
    return leaf;
}

void sf_tree_remove(sf_tree *tree, uint32_t leaf)
{
    const uint32_t parent = at(tree, leaf)->parent;
    give_back(tree, leaf);
    if (!parent) {
        tree->root = 0;
        return;
    }

    const uint32_t *children = at(tree, parent)->children;
    const uint32_t sibling = children[children[0] == leaf];
    replace(tree, parent, sibling);
    give_back(tree, parent);
    refit(tree, at(tree, sibling)->parent);
}
