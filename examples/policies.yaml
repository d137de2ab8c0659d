# memory-service serve --config examples/policies.yaml
# A request names one of these as its `policy`. docs/policies.md describes every key.
policies:
  # Short contexts in which identifiers and the customer's conditions come first.
  support:
    max_tokens: 1200
    shares: {symbols: 0.5, window: 0.35, summary: 0.3}
    collections: [help-centre]
    document_filter:
      exclude: {status: draft}
    instructions: |
      You are a support agent. Promise nothing that the documents do not allow.
      The customer is on the {{plan}} plan.
    constraints: Cite the documents that you use, as in [1].

  # A long relationship: a wide window, generous recall and slow forgetting.
  companion:
    max_tokens: 4000
    shares: {window: 0.5, other_facts: 0.15, symbols: 0.1}
    least_relevance: 0.08
    left_open_days: 90
    decay: {full_days: 30, half_days: 180}
    instructions: |
      You are a warm companion who remembers what matters to the user.
      Call them {{name}}.

  # Answers from documents, with little of the conversation.
  documents:
    max_tokens: 3000
    shares: {documents: 0.8, window: 0.15, summary: 0.05, recall: 0.1}
    collections: [handbook]
    domain_terms: {warranty: 2, liability: 2}
    document_filter:
      exclude: {status: draft}
    constraints: >
      Answer from the documents alone, and cite them as in [1].
      If they do not hold the answer, say so.
