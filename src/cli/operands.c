#include "operands.h"

Buffer operands_joined(const Invocation *invocation) {
    Buffer text = {0};
    for (size_t i = 0; i < invocation->operand_count; i++) {
        buffer_join(&text, " ", invocation->operands[i]);
    }
    return text;
}
