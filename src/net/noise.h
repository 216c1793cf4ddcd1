/* Noise_NNpsk0_25519_ChaChaPoly_SHA256, from revision 34 of the Noise Protocol Framework:
 *
 *     -> psk, e
 *     <- e, ee
 *
 * libsodium has every primitive; this is only the order in which the specification calls them. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    NOISE_KEY_SIZE = 32,
    NOISE_TAG_SIZE = 16,
    NOISE_HANDSHAKE_OVERHEAD = NOISE_KEY_SIZE + NOISE_TAG_SIZE,
};

typedef enum { NOISE_INITIATOR, NOISE_RESPONDER } NoiseRole;

typedef struct {
    uint8_t key[NOISE_KEY_SIZE];
    uint64_t nonce;
} NoiseCipher;

typedef struct {
    NoiseRole role;
    uint8_t chaining_key[NOISE_KEY_SIZE];
    uint8_t hash[NOISE_KEY_SIZE];
    NoiseCipher cipher;
    uint8_t own_secret[NOISE_KEY_SIZE];
    uint8_t other_public[NOISE_KEY_SIZE];
} NoiseHandshake;

/* `ephemeral` is a secret key, fresh for each handshake. */
void noise_start(NoiseHandshake *handshake, NoiseRole role, const uint8_t *prologue,
                 size_t prologue_length, const uint8_t *shared_key, const uint8_t *ephemeral);
/* The initiator writes and then reads; the responder reads and then writes. A message is
 * NOISE_HANDSHAKE_OVERHEAD bytes longer than its payload. */
bool noise_write(NoiseHandshake *handshake, const uint8_t *payload, size_t length,
                 uint8_t *message);
bool noise_read(NoiseHandshake *handshake, const uint8_t *message, size_t length, uint8_t *payload);
/* After both messages. It wipes the handshake. */
void noise_split(NoiseHandshake *handshake, NoiseCipher *sending, NoiseCipher *receiving);

/* The sealed text is NOISE_TAG_SIZE bytes longer. Both may work in place. */
void noise_encrypt(NoiseCipher *cipher, const uint8_t *plain, size_t length, uint8_t *sealed);
bool noise_decrypt(NoiseCipher *cipher, const uint8_t *sealed, size_t length, uint8_t *plain);
