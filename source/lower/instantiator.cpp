#include "lower/instantiator.h"

#include "lower/functions.h"
#include "lower/types.h"
#include "sema/declarations.h"
#include "sema/scopes.h"
#include "sema/statements.h"
#include "sema/substitution.h"

namespace argot::lower {

ir::Function& PreludeInstantiator::function(Name name, View<uint32_t> arguments) {
    sema::Context& context = lowering_.context;
    auto& decl = *sema::preludeDecl(context, name).as<ast::FuncDecl>();
    sema::checkSignature(context, decl);
    if (!sema::bodyOf(context, decl)) throw CompilationAborted{};
    sema::TermList terms;
    for (const uint32_t argument : arguments) terms.push(context.terms.integer(argument));
    SmallVector<Passing> passing;
    for (const ast::VarDecl* parameter : decl.parameters)
        passing.push({lowerType(lowering_, sema::substitute(context, parameter->type, terms)), false});
    ir::Function& instance = instanceOf(lowering_, context.terms.reference(decl, terms), passing);
    for (size_t i = 0; i < lowering_.pending.size(); ++i) std::exchange(lowering_.pending[i], nullptr)();
    lowering_.pending.clear();
    return instance;
}

} // namespace argot::lower
