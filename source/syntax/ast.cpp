#include "syntax/ast.h"

namespace argot::ast {

const Attribute* findAttribute(View<Attribute> attributes, Name name) {
    for (const Attribute& attribute : attributes)
        if (attribute.name == name) return &attribute;
    return nullptr;
}

Name operatorName(Operator op) {
    static constexpr Name names[] = {""_n,           "operator+"_n,  "operator-"_n,  "operator*"_n,  "operator/"_n,
                                     "operator%"_n,  "operator%"_n,  "operator&"_n,  "operator|"_n,  "operator^"_n,
                                     "operator<<"_n, "operator>>"_n, "operator<"_n,  "operator>"_n,  "operator<="_n,
                                     "operator>="_n, "operator=="_n, "operator!="_n, "operator&&"_n, "operator||"_n,
                                     "operator^^"_n, "operator-"_n,  "operator+"_n,  "operator!"_n,  "operator~"_n,
                                     "operator++"_n, "operator--"_n, "operator*"_n,  "operator&"_n};
    return names[static_cast<size_t>(op)];
}

} // namespace argot::ast
