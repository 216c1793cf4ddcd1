/* How long a player can be kept waiting. */
#pragma once

/* Prints the slowest quick advice, quick review and cancel found in seeded games. */
void latency_report(void);
