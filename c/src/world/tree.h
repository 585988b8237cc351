/* A height-balanced binary tree of boxes that takes insertions and removals at any time. */
#pragma once

#include "base/array.h"
#include "math/float_box.h"

/* Balance keeps a tree of a million leaves under 45 levels. */
static constexpr int SF_TREE_STACK_SIZE = 64;

/* Node 0 is never used, so that 0 can mean none and a zeroed tree is empty. */
typedef struct {
    sf_float_box bounds;
    uint32_t parent; /* in a free node, the next free one */
    uint32_t height; /* 0 for a leaf */
    union {
        uint32_t children[2];
        uint32_t value; /* of a leaf */
    };
} sf_tree_node;

typedef struct {
    SF_ARRAY(sf_tree_node) nodes;
    uint32_t root, first_free;
} sf_tree;

/* Returns the new leaf, or 0 when out of memory, which cannot happen just after a removal. */
uint32_t sf_tree_insert(sf_tree *tree, sf_bounds exact, uint32_t value);
void sf_tree_remove(sf_tree *tree, uint32_t leaf);

/* A depth-first walk. The caller opens the branches that it wants to see into. */
typedef struct {
    const sf_tree *tree;
    int depth;
    uint32_t stack[SF_TREE_STACK_SIZE];
} sf_tree_walk;

static inline void sf_tree_walk_begin(sf_tree_walk *walk, const sf_tree *tree)
{
    walk->tree = tree;
    walk->stack[0] = tree->root;
    walk->depth = tree->root ? 1 : 0;
}

/* NULL at the end. */
SF_INLINE const sf_tree_node *sf_tree_walk_next(sf_tree_walk *walk)
{
    return walk->depth > 0 ? &walk->tree->nodes.items[walk->stack[--walk->depth]] : nullptr;
}

/* False for a leaf, which has nothing to open. */
SF_INLINE bool sf_tree_walk_open(sf_tree_walk *walk, const sf_tree_node *node)
{
    if (node->height == 0) return false;
    walk->stack[walk->depth++] = node->children[0];
    walk->stack[walk->depth++] = node->children[1];
    return true;
}

/* The same, with the branch that a line along `direction` reaches first coming first. */
static inline bool sf_tree_walk_open_along(sf_tree_walk *walk, const sf_tree_node *node,
                                           sf_float4 direction)
{
    if (node->height == 0) return false;
    const sf_tree_node *nodes = walk->tree->nodes.items;
    const sf_float_box first = nodes[node->children[0]].bounds;
    const sf_float_box second = nodes[node->children[1]].bounds;
    const sf_float4 ahead = (second.low + second.high - first.low - first.high) * direction;
    const bool is_second_further = ahead[0] + ahead[1] + ahead[2] > 0;
    walk->stack[walk->depth++] = node->children[is_second_further];
    walk->stack[walk->depth++] = node->children[!is_second_further];
    return true;
}
