#include "syntax/conditions.h"

#include "syntax/diagnostics.h"
#include "syntax/literals.h"
#include "syntax/operators.h"

namespace argot {
namespace {

class Evaluator {
public:
    Evaluator(Workspace& workspace, const Token& directive, View<Token> tokens)
        : workspace_(workspace), directive_(directive), tokens_(tokens) {}

    uint64_t evaluate() {
        const uint64_t value = conditional();
        if (!tokens_.empty()) fail("an operator");
        return failed_ ? 0 : value;
    }

private:
    TokenKind peek() const { return tokens_.empty() ? TokenKind::End : tokens_[0].kind; }
    Token take() {
        const Token token = tokens_.empty() ? Token{} : tokens_[0];
        tokens_ = tokens_.subspan(tokens_.empty() ? 0 : 1);
        return token;
    }
    void fail(const char* expected) {
        if (!std::exchange(failed_, true))
            workspace_.diagnostics.report(directive_.loc, diag::expectedInDirective, expected, directive_.text);
        tokens_ = {};
    }
    DepthGuard nest() { return {workspace_, depth_, 1024, directive_.loc, "the nesting of a preprocessor condition"}; }

    uint64_t conditional() {
        const DepthGuard guard = nest();
        const uint64_t condition = binary(1);
        if (peek() != TokenKind::Question) return condition;
        take();
        const uint64_t first = evaluatedIf(condition != 0, [&] { return conditional(); });
        if (take().kind != TokenKind::Colon) fail("':'");
        const uint64_t second = evaluatedIf(condition == 0, [&] { return conditional(); });
        return condition ? first : second;
    }

    template <class Parse>
    uint64_t evaluatedIf(bool matters, Parse parse) {
        const ScopedValue scope(matters_, matters_ && matters);
        return parse();
    }

    uint64_t binary(int lowest) {
        uint64_t left = unary();
        for (BinaryOperator next; (next = binaryOperator(peek())).precedence >= lowest;) {
            take();
            const bool isDecided = next.op == (left ? Operator::LogicalOr : Operator::LogicalAnd);
            const uint64_t right = evaluatedIf(!isDecided, [&] { return binary(next.precedence + 1); });
            const std::optional<uint64_t> value = isLogical(next.op)
                                                      ? foldScalar(next.op, ScalarKind::Bool, left != 0, right != 0)
                                                      : foldScalar(next.op, ScalarKind::Int64, left, right);
            if (!value && matters_) workspace_.diagnostics.report(directive_.loc, diag::divisionByZeroInCondition);
            left = value.value_or(0);
        }
        return left;
    }

    uint64_t unary() {
        const DepthGuard guard = nest();
        const Token token = take();
        if (token.kind == TokenKind::Identifier) return 0;
        if (token.kind == TokenKind::LeftParen) {
            const uint64_t value = conditional();
            if (take().kind != TokenKind::RightParen) fail("')'");
            return value;
        }
        if (token.kind == TokenKind::Number) {
            const ScalarLiteral literal = parseNumber(workspace_, token, Dialect::Slang);
            if (isInteger(literal.kind)) return literal.value;
        } else if (const Operator op = prefixOperator(token.kind); op != Operator::None) {
            if (const std::optional<uint64_t> value = foldScalar(op, ScalarKind::Int64, unary())) return *value;
        }
        fail("an integer expression");
        return 0;
    }

    Workspace& workspace_;
    const Token& directive_;
    View<Token> tokens_;
    uint32_t depth_ = 0;
    bool matters_ = true;
    bool failed_ = false;
};

} // namespace

int64_t evaluateCondition(Workspace& workspace, const Token& directive, View<Token> tokens) {
    return static_cast<int64_t>(Evaluator(workspace, directive, tokens).evaluate());
}

} // namespace argot
