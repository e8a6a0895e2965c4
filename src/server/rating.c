#include "server/rating.h"

#include <math.h>

static const double SCALE = 173.7178, TAU = 0.5, TOLERANCE = 1e-6, PI = 3.14159265358979323846;

/* The paper's letters: phi is a deviation and sigma a volatility, both on the scale above. */
typedef struct {
    double phi, sigma, variance, delta;
} Period;

static double volatility_error(const Period *period, double x)
{
    double spread = period->phi * period->phi + period->variance + exp(x);
    return exp(x) * (period->delta * period->delta - spread) / (2 * spread * spread) -
           (x - 2 * log(period->sigma)) / (TAU * TAU);
}

/* Finds the root of that error by the Illinois method. */
static double new_volatility(const Period *period)
{
    double a = 2 * log(period->sigma);
    double surprise = period->delta * period->delta - period->phi * period->phi - period->variance;
    double b = surprise > 0 ? log(surprise) : a - TAU;
    while (surprise <= 0 && volatility_error(period, b) < 0) b -= TAU;
    double error_a = volatility_error(period, a);
    double error_b = volatility_error(period, b);
    while (fabs(b - a) > TOLERANCE) {
        double c = a + (a - b) * error_a / (error_b - error_a);
        double error_c = volatility_error(period, c);
        if (error_c * error_b <= 0) {
            a = b;
            error_a = error_b;
        } else {
            error_a /= 2;
        }
        b = c;
        error_b = error_c;
    }
    return exp(a / 2);
}

Rating rating_after(Rating before, const RatedGame *games, int count)
{
    double information = 0;
    double gain = 0;
    for (const RatedGame *game = games; game < games + count; game++) {
        double rival_phi = game->rival.deviation / SCALE;
        double weight = 1 / sqrt(1 + 3 * rival_phi * rival_phi / (PI * PI));
        double expected = 1 / (1 + exp(-weight * (before.rating - game->rival.rating) / SCALE));
        information += weight * weight * expected * (1 - expected);
        gain += weight * (game->score - expected);
    }
    Period period = {before.deviation / SCALE, before.volatility, 1 / information,
                     gain / information};
    double sigma = new_volatility(&period);
    double phi = 1 / sqrt(1 / (period.phi * period.phi + sigma * sigma) + information);
    return (Rating){before.rating + SCALE * phi * phi * gain, SCALE * phi, sigma};
}

Rating rating_rested(Rating rating, double periods)
{
    double growth = SCALE * rating.volatility * sqrt(fmax(periods, 0));
    rating.deviation = fmin(hypot(rating.deviation, growth), NEW_RATING.deviation);
    return rating;
}
