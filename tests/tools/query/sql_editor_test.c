#include "support/test.h"
#include "tools/query/history_store.h"
#include "tools/query/sql_editor.h"

TEST(a_megabyte_fits_and_text_that_lost_its_end_is_never_kept) {
    Store *store = store_open(scratch_path("data").text);
    SqlEditor editor;
    sql_editor_open(&editor, store);
    Buffer script = {0};
    buffer_repeat(&script, "DELETE FROM one\n", SANDBOX_SQL_BYTES / 16);
    ck_assert_ptr_null(sql_editor_handle(&editor, (Input){REQUEST_PASTE, .text = script.data}));
    ck_assert_ptr_nonnull(sql_editor_handle(&editor, (Input){REQUEST_PASTE, .text = "W"}));
    ck_assert(editor.text.length == SANDBOX_SQL_BYTES && !editor.is_cut);
    sql_editor_handle(&editor, (Input){REQUEST_TYPE, .value = 'W'});
    ck_assert(editor.is_cut);
    sql_editor_clear(&editor);
    ck_assert_uint_eq(store_get_query(store, 1).length, 0);
    buffer_free(&script);
    sql_editor_close(&editor);
    store_close(store);
}
