/* Writes what the user has done to one document as records, and reads it back. A document is a
 * scene or a slide, together with the user's choices, change and undo list. */
#pragma once

#include "formats/records.h"
#include "library/document.h"

/* Appends the records of a document that has been shown. Any other document appends nothing. */
void changes_store(const Document *document, Text *records);

/* Gives the document what changes_store wrote, if that comes next. The document must have no
 * change, choice or undo list. Returns false and sets `error` if a stored scene is damaged. */
bool changes_restore(Document *document, RecordReader *reader, Error *error);

/* Appends a record that names a built-in method or a student's file. NULL appends nothing. */
void changes_store_method(const Method *method, const char *key, Text *records);

/* Returns the method that changes_store_method wrote under `key`, or NULL if that is not next. */
const Method *changes_take_method(MethodFiles *files, RecordReader *reader, const char *key);
