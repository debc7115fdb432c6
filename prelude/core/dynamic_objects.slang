// Interface-typed values that are made from data.

/// The value of the interface `T` whose type has the id `typeId`, and whose fields are the first bytes of `value`.
T createDynamicObject<T, U>(uint typeId, U value);
/// The same for a type without fields.
T createDynamicObject<T>(uint typeId) { return createDynamicObject<T, uint>(typeId, 0); }
