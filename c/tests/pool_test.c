#include "base/pool.h"
#include "random.h"
#include "runner.h"

static constexpr int ID_COUNT = 300;
static constexpr unsigned GENERATIONS = 1u << (31 - SF_SLOT_BITS);

static void pool_finds_live_ids_and_no_others()
{
    sf_pool pool = {};
    uint32_t ids[ID_COUNT];
    const void *items[ID_COUNT];
    for (uint32_t added = 0; added < ID_COUNT; added++) {
        CHECK(sf_pool_add(&pool, sizeof(uint32_t), &ids[added]) == SF_OK);
        uint32_t *item = sf_pool_find(&pool, ids[added]);
        CHECK(*item == 0);
        *item = ids[added];
        items[added] = item;

        const uint32_t victim = random_below(added + 1);
        if (items[victim]) sf_pool_remove(&pool, ids[victim]);
        items[victim] = nullptr;
        for (uint32_t i = 0; i <= added; i++) CHECK(sf_pool_find(&pool, ids[i]) == items[i]);
    }
    CHECK(!sf_pool_find(&pool, 0) && !sf_pool_find(&pool, UINT32_MAX));
    sf_pool_free(&pool);
}

static void pool_reuses_a_slot_until_its_generations_run_out()
{
    sf_pool pool = {};
    uint32_t first = 0;
    CHECK(sf_pool_add(&pool, 1, &first) == SF_OK);
    uint32_t id = first;
    for (uint32_t i = 0; i < 2 * GENERATIONS; i++) {
        sf_pool_remove(&pool, id);
        CHECK(sf_pool_add(&pool, 1, &id) == SF_OK);
        CHECK(id != 0 && !sf_pool_find(&pool, first));
    }
    CHECK(pool.slots.count == 3);
    sf_pool_free(&pool);
}

void run_pool_tests()
{
    RUN_TRIALS(pool_finds_live_ids_and_no_others, 10);
    RUN(pool_reuses_a_slot_until_its_generations_run_out);
}
