#include "operands.h"

#include "yagu/base/i18n.h"
#include "yagu/base/text.h"

Buffer operands_joined(const Invocation *invocation) {
    Buffer text = {0};
    for (size_t i = 0; i < invocation->operand_count; i++) {
        buffer_join(&text, " ", invocation->operands[i]);
    }
    return text;
}

ExitStatus operands_check_count(const Invocation *invocation, size_t most) {
    return invocation->operand_count > most
               ? complain(STATUS_BAD_INPUT, tr("'%s' is one argument too many."),
                          text_quote(invocation->operands[most]).text)
               : STATUS_DONE;
}
