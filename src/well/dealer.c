#include "well/dealer.h"

static Shape draw(Dealer *dealer)
{
    if (dealer->listed) return dealer->undealt ? dealer->pool[--dealer->undealt] : SHAPE_NONE;
    if (dealer->randomizer == RANDOMIZER_UNIFORM || dealer->undealt == 0)
        dealer->undealt = dealer->pool_size;
    int pick = rng_below(&dealer->rng, dealer->undealt--);
    Shape shape = dealer->pool[pick];
    dealer->pool[pick] = dealer->pool[dealer->undealt];
    dealer->pool[dealer->undealt] = shape;
    return shape;
}

Dealer dealer_new(const Rules *rules, uint64_t seed, int seat)
{
    int shares = rules->team.deals_apart ? rules->team.players : 1;
    int first_share = (int)(seed % (uint64_t)shares); /* so that no seat always has the best */
    Dealer dealer = {.rng = {seat ? hash_mix(seed, (uint64_t)seat) : seed},
                     .randomizer = rules->randomizer};
    for (int i = rules->scenario.piece_count - 1; i >= 0; i--)
        dealer.pool[dealer.undealt++] = rules->scenario.pieces[i];
    dealer.listed = dealer.undealt > 0;
    for (Shape shape = 0, share = first_share; !dealer.listed && shape < CATALOGUE_SIZE; shape++)
        if (rules_allow_shape(rules, shape) && share++ % shares == seat % shares)
            dealer.pool[dealer.pool_size++] = shape;
    for (int i = 0; i < MAX_PREVIEW; i++) dealer.next[i] = draw(&dealer);
    return dealer;
}

Shape dealer_take(Dealer *dealer)
{
    Shape shape = dealer->next[0];
    for (int i = 1; i < MAX_PREVIEW; i++) dealer->next[i - 1] = dealer->next[i];
    dealer->next[MAX_PREVIEW - 1] = draw(dealer);
    dealer->unconfirmed += !dealer->listed && dealer->unconfirmed < MAX_PREVIEW;
    return shape;
}

bool dealer_confirm(Dealer *dealer, Shape shape)
{
    if (!dealer->unconfirmed) return false;
    dealer->next[MAX_PREVIEW - dealer->unconfirmed--] = shape;
    dealer->confirmed++;
    return true;
}

int dealer_left(const Dealer *dealer, Shape left[MAX_LISTED_PIECES])
{
    if (!dealer->listed) return 0;
    Dealer rest = *dealer;
    int count = 0;
    while (rest.next[0] != SHAPE_NONE) left[count++] = dealer_take(&rest);
    return count;
}
