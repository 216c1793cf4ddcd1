/* How long a player can be kept waiting. */
#pragma once

double seconds_now(void);

/* Prints the slowest quick advice, quick review and cancel found in seeded games. */
void latency_report(void);
