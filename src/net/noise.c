#include "noise.h"

#include <sodium.h>
#include <string.h>

enum { NONCE_SIZE = crypto_aead_chacha20poly1305_IETF_NPUBBYTES, COUNTER_OFFSET = 4 };

/* CipherState (section 5.1). No connection lives long enough to use up 2^64 nonces. */

static void spell_nonce(uint64_t counter, uint8_t nonce[NONCE_SIZE]) {
    memset(nonce, 0, NONCE_SIZE);
    for (size_t i = COUNTER_OFFSET; i < NONCE_SIZE; i++, counter >>= 8) {
        nonce[i] = (uint8_t)counter;
    }
}

/* `hash`, the associated data, is NULL after the handshake. */
static void encrypt_with(NoiseCipher *cipher, const uint8_t *hash, const uint8_t *plain,
                         size_t length, uint8_t *sealed) {
    uint8_t nonce[NONCE_SIZE];
    spell_nonce(cipher->nonce++, nonce);
    crypto_aead_chacha20poly1305_ietf_encrypt(sealed, NULL, plain, length, hash,
                                              hash != NULL ? NOISE_KEY_SIZE : 0, NULL, nonce,
                                              cipher->key);
}

static bool decrypt_with(NoiseCipher *cipher, const uint8_t *hash, const uint8_t *sealed,
                         size_t length, uint8_t *plain) {
    uint8_t nonce[NONCE_SIZE];
    spell_nonce(cipher->nonce, nonce);
    bool genuine = crypto_aead_chacha20poly1305_ietf_decrypt(
                       plain, NULL, NULL, sealed, length, hash, hash != NULL ? NOISE_KEY_SIZE : 0,
                       nonce, cipher->key) == 0;
    cipher->nonce += genuine;
    return genuine;
}

void noise_encrypt(NoiseCipher *cipher, const uint8_t *plain, size_t length, uint8_t *sealed) {
    encrypt_with(cipher, NULL, plain, length, sealed);
}

bool noise_decrypt(NoiseCipher *cipher, const uint8_t *sealed, size_t length, uint8_t *plain) {
    return decrypt_with(cipher, NULL, sealed, length, plain);
}

/* SymmetricState (section 5.2) */

/* HKDF (section 4.3). An output may be the chaining key itself. */
static void derive(const uint8_t *chaining_key, const uint8_t *material, size_t length,
                   uint8_t *const *outputs, uint8_t count) {
    uint8_t key[NOISE_KEY_SIZE];
    crypto_auth_hmacsha256(key, material, length, chaining_key);
    for (uint8_t number = 1; number <= count; number++) {
        crypto_auth_hmacsha256_state state;
        crypto_auth_hmacsha256_init(&state, key, sizeof key);
        if (number > 1) {
            crypto_auth_hmacsha256_update(&state, outputs[number - 2], NOISE_KEY_SIZE);
        }
        crypto_auth_hmacsha256_update(&state, &number, 1);
        crypto_auth_hmacsha256_final(&state, outputs[number - 1]);
    }
    sodium_memzero(key, sizeof key);
}

static void mix_hash(NoiseHandshake *handshake, const uint8_t *data, size_t length) {
    crypto_hash_sha256_state state;
    crypto_hash_sha256_init(&state);
    crypto_hash_sha256_update(&state, handshake->hash, NOISE_KEY_SIZE);
    crypto_hash_sha256_update(&state, data, length);
    crypto_hash_sha256_final(&state, handshake->hash);
}

static void mix_key(NoiseHandshake *handshake, const uint8_t *material) {
    derive(handshake->chaining_key, material, NOISE_KEY_SIZE,
           (uint8_t *const[]){handshake->chaining_key, handshake->cipher.key}, 2);
    handshake->cipher.nonce = 0;
}

/* The pattern's tokens (sections 5.3 and 9.2) */

static void token_psk(NoiseHandshake *handshake, const uint8_t *shared_key) {
    uint8_t for_hash[NOISE_KEY_SIZE];
    derive(handshake->chaining_key, shared_key, NOISE_KEY_SIZE,
           (uint8_t *const[]){handshake->chaining_key, for_hash, handshake->cipher.key}, 3);
    mix_hash(handshake, for_hash, sizeof for_hash);
}

static void token_e(NoiseHandshake *handshake, const uint8_t *public_key) {
    mix_hash(handshake, public_key, NOISE_KEY_SIZE);
    mix_key(handshake, public_key);
}

/* Fails on a public key of low order, which would give a secret that anyone knows. */
static bool token_ee(NoiseHandshake *handshake) {
    uint8_t secret[NOISE_KEY_SIZE];
    if (crypto_scalarmult(secret, handshake->own_secret, handshake->other_public) != 0) {
        return false;
    }
    mix_key(handshake, secret);
    sodium_memzero(secret, sizeof secret);
    return true;
}

void noise_start(NoiseHandshake *handshake, NoiseRole role, const uint8_t *prologue,
                 size_t prologue_length, const uint8_t *shared_key, const uint8_t *ephemeral) {
    static const uint8_t name[] = "Noise_NNpsk0_25519_ChaChaPoly_SHA256";
    *handshake = (NoiseHandshake){.role = role};
    crypto_hash_sha256(handshake->hash, name, sizeof name - 1);
    memcpy(handshake->chaining_key, handshake->hash, NOISE_KEY_SIZE);
    memcpy(handshake->own_secret, ephemeral, NOISE_KEY_SIZE);
    mix_hash(handshake, prologue, prologue_length);
    token_psk(handshake, shared_key);
}

bool noise_write(NoiseHandshake *handshake, const uint8_t *payload, size_t length,
                 uint8_t *message) {
    crypto_scalarmult_base(message, handshake->own_secret);
    token_e(handshake, message);
    if (handshake->role == NOISE_RESPONDER && !token_ee(handshake)) {
        return false;
    }
    uint8_t *sealed = message + NOISE_KEY_SIZE;
    encrypt_with(&handshake->cipher, handshake->hash, payload, length, sealed);
    mix_hash(handshake, sealed, length + NOISE_TAG_SIZE);
    return true;
}

bool noise_read(NoiseHandshake *handshake, const uint8_t *message, size_t length,
                uint8_t *payload) {
    if (length < NOISE_HANDSHAKE_OVERHEAD) {
        return false;
    }
    memcpy(handshake->other_public, message, NOISE_KEY_SIZE);
    token_e(handshake, message);
    const uint8_t *sealed = message + NOISE_KEY_SIZE;
    if ((handshake->role == NOISE_INITIATOR && !token_ee(handshake)) ||
        !decrypt_with(&handshake->cipher, handshake->hash, sealed, length - NOISE_KEY_SIZE,
                      payload)) {
        return false;
    }
    mix_hash(handshake, sealed, length - NOISE_KEY_SIZE);
    return true;
}

void noise_split(NoiseHandshake *handshake, NoiseCipher *sending, NoiseCipher *receiving) {
    NoiseCipher *first = handshake->role == NOISE_INITIATOR ? sending : receiving;
    NoiseCipher *second = handshake->role == NOISE_INITIATOR ? receiving : sending;
    derive(handshake->chaining_key, handshake->hash, 0, (uint8_t *const[]){first->key, second->key},
           2);
    first->nonce = second->nonce = 0;
    sodium_memzero(handshake, sizeof *handshake);
}
