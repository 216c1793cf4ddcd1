#include "host_key.h"

#include "yagu/base/i18n.h"
#include "yagu/base/text.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

/* It appears whole or not at all. */
static bool make_key(const char *path) {
    Phrase draft = phrase("%s.%d", path, (int)getpid());
    ssh_key key = NULL;
    umask(S_IRWXG | S_IRWXO);
    bool is_made = ssh_pki_generate(SSH_KEYTYPE_ED25519, 0, &key) == SSH_OK &&
                   ssh_pki_export_privkey_file(key, NULL, NULL, NULL, draft.text) == SSH_OK &&
                   rename(draft.text, path) == 0;
    unlink(draft.text);
    ssh_key_free(key);
    return is_made;
}

static Phrase fingerprint_of(ssh_key key) {
    unsigned char *hash = NULL;
    size_t length = 0;
    ssh_get_publickey_hash(key, SSH_PUBLICKEY_HASH_SHA256, &hash, &length);
    char *text = ssh_get_fingerprint_hash(SSH_PUBLICKEY_HASH_SHA256, hash, length);
    Phrase fingerprint = phrase("%s", text != NULL ? text : "");
    ssh_string_free_char(text);
    ssh_clean_pubkey_hash(&hash);
    return fingerprint;
}

ssh_bind host_key_open(const char *path, Phrase *said) {
    Buffer clean = {0};
    text_add_clean(&clean, path);
    Phrase place = phrase_take(&clean);
    if (access(path, F_OK) != 0 && !make_key(path)) {
        *said = phrase(tr("The key for ssh cannot be written (%s)."), place.text);
        return NULL;
    }
    chmod(path, S_IRUSR | S_IWUSR); /* a copy from a backup may have lost that */
    ssh_key key = NULL;
    if (ssh_pki_import_privkey_file(path, "", NULL, NULL, &key) != SSH_OK) {
        *said = phrase(tr("The key for ssh cannot be read (%s). Delete it to get a new one."),
                       place.text);
        return NULL;
    }
    *said = fingerprint_of(key);
    ssh_bind server = ssh_bind_new();
    ssh_bind_options_set(server, SSH_BIND_OPTIONS_PROCESS_CONFIG, &(bool){false});
    ssh_bind_options_set(server, SSH_BIND_OPTIONS_IMPORT_KEY, key);
    return server;
}
