#include "requests.h"

#include <libssh/server.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>

static int take_code(ssh_session session, const char *user, void *context) {
    Requests *self = context;
    RoomCode code;
    self->is_in = !self->was_wrong && room_code_parse(user, &code) &&
                  sodium_memcmp(code.text, self->code->text, ROOM_CODE_LENGTH) == 0;
    self->was_wrong = !self->is_in;
    if (self->was_wrong) {
        ssh_string banner = ssh_string_from_char(
            phrase("%s\n",
                   tr("The code is wrong. Check it with the host: each room has a new one."))
                .text);
        ssh_send_issue_banner(session, banner);
        ssh_string_free(banner);
    }
    return self->is_in ? SSH_AUTH_SUCCESS : SSH_AUTH_DENIED;
}

static int take_size(ssh_session session, ssh_channel channel, int columns, int rows, int width,
                     int height, void *context) {
    (void)session, (void)channel, (void)width, (void)height;
    launcher_resize(&((Requests *)context)->launcher, columns, rows);
    return SSH_OK;
}

static int take_terminal(ssh_session session, ssh_channel channel, const char *term, int columns,
                         int rows, int width, int height, void *context) {
    Requests *self = context;
    if (self->has_started) {
        return SSH_ERROR;
    }
    self->wishes.has_terminal = true;
    snprintf(self->wishes.term, sizeof self->wishes.term, "%s", term);
    return take_size(session, channel, columns, rows, width, height, context);
}

static int take_variable(ssh_session session, ssh_channel channel, const char *name,
                         const char *value, void *context) {
    static const char *const names[] = {"LANG", "LC_MESSAGES", "LC_ALL"}; /* the weakest first */
    (void)session, (void)channel;
    Requests *self = context;
    Phrase language = phrase("%.*s", (int)strcspn(value, "_.@"), value);
    for (int rank = self->language_rank; rank < (int)COUNT_OF(names); rank++) {
        if (strcmp(name, names[rank]) == 0 &&
            i18n_parse_code(language.text, &self->wishes.language)) {
            self->language_rank = rank;
            return 0;
        }
    }
    return 1;
}

static int take_shell(ssh_session session, ssh_channel channel, void *context) {
    (void)session, (void)channel;
    Requests *self = context;
    bool starts = !self->has_started && launcher_start(&self->launcher, &self->wishes);
    self->has_started = self->has_started || starts;
    return starts ? 0 : 1;
}

static ssh_channel open_channel(ssh_session session, void *context) {
    Requests *self = context;
    if (!self->is_in || self->channel != NULL) {
        return NULL;
    }
    self->of_channel = (struct ssh_channel_callbacks_struct){
        .size = sizeof self->of_channel,
        .userdata = self,
        .channel_pty_request_function = take_terminal,
        .channel_pty_window_change_function = take_size,
        .channel_env_request_function = take_variable,
        .channel_shell_request_function = take_shell,
    };
    self->channel = ssh_channel_new(session);
    ssh_set_channel_callbacks(self->channel, &self->of_channel);
    return self->channel;
}

void requests_listen(Requests *requests, ssh_session session) {
    requests->of_session = (struct ssh_server_callbacks_struct){
        .size = sizeof requests->of_session,
        .userdata = requests,
        .auth_none_function = take_code,
        .channel_open_request_session_function = open_channel,
    };
    ssh_set_server_callbacks(session, &requests->of_session);
    /* A client must be offered some method. With this one, it asks the person for nothing. */
    ssh_set_auth_methods(session, SSH_AUTH_METHOD_HOSTBASED);
}
