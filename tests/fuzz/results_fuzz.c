#include "baseball/today/sharing.h"
#include "fuzz.h"

enum { TODAY = DAY_ZERO + 1096 };

/* Whatever is found is possible, and safe to show. */
static Chat read_chat(const char *text) {
    Chat chat = sharing_read(text, TODAY);
    for (size_t i = 0; i < chat.count; i++) {
        require_safe_to_show(chat.results[i].name.text);
        require(chat.results[i].day <= TODAY + 1 && day_points(&chat.results[i]) <= DAY_POINTS);
    }
    return chat;
}

/* The input is a chat. Mutation alone would hardly find a result, so one follows it, and then one
 * whose sender no text before it may change. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = fuzz_text(data, size);
    Buffer whole = {0};
    buffer_addf(&whole, "%syagu #7 Daily 4 · Puzzle X · Choice 2/3\n", text);
    buffer_add(&whole, "[Ann] [3:25 PM] yagu #8 Daily 5 · Puzzle - · Choice -");
    Chat chat = read_chat(whole.data);
    require(chat.count > 0 && strcmp(chat.results[chat.count - 1].name.text, "Ann") == 0);
    free(chat.results);
    buffer_free(&whole);
    free(text);
    return 0;
}
