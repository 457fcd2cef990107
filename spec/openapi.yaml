openapi: "3.1.0"
info:
  title: Azure OpenAI
  version: "2025-04-01-preview"
  description: An unofficial description of chat completions, embeddings, models and responses.
servers:
  - url: "{endpoint}/openai"
    variables:
      endpoint:
        default: https://my-resource.openai.azure.com
        description: The resource's URL.
security:
  - {ApiKey: []}
  - {Bearer: []}
paths:
  /deployments/{deployment_id}/chat/completions:
    post:
      operationId: chat_completions
      tags: [chat]
      description: Get the next turn of a conversation.
      parameters:
        - name: deployment_id
          in: path
          required: true
          description: The name that you gave the deployment.
          schema: {type: string}
        - {$ref: "#/components/parameters/ApiVersion"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ChatCompletionRequest"}
      responses:
        "200":
          description: The model's answer.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ChatCompletion"}
        default:
          description: The request failed.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ErrorReply"}
  /deployments/{deployment_id}/embeddings:
    post:
      operationId: embeddings
      tags: [embeddings]
      description: Turn texts into vectors.
      parameters:
        - name: deployment_id
          in: path
          required: true
          description: The name that you gave the deployment.
          schema: {type: string}
        - {$ref: "#/components/parameters/ApiVersion"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/EmbeddingRequest"}
      responses:
        "200":
          description: One vector for each input.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/EmbeddingList"}
        default:
          description: The request failed.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ErrorReply"}
  /models:
    get:
      operationId: list_models
      tags: [models]
      description: List the models open to the resource. These are not its deployments.
      parameters:
        - {$ref: "#/components/parameters/ApiVersion"}
      responses:
        "200":
          description: All the models.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ModelList"}
        default:
          description: The request failed.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ErrorReply"}
  /models/{model_id}:
    get:
      operationId: get_model
      tags: [models]
      description: Look up one model's capabilities and retirement dates.
      parameters:
        - name: model_id
          in: path
          required: true
          description: The model's id, as the list gives it.
          schema: {type: string}
        - {$ref: "#/components/parameters/ApiVersion"}
      responses:
        "200":
          description: The model.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Model"}
        default:
          description: The request failed.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ErrorReply"}
  /responses:
    post:
      operationId: create_response
      tags: [responses]
      description: Has the model take one turn.
      parameters:
        - {$ref: "#/components/parameters/ApiVersion"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ResponseRequest"}
      responses:
        "200":
          description: The response, whole or as events.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Response"}
            text/event-stream:
              schema: {$ref: "#/components/schemas/ResponseEvent"}
        default:
          description: The service refused or failed.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ErrorReply"}
  /responses/{response_id}:
    get:
      operationId: get_response
      tags: [responses]
      description: Fetches a stored response.
      parameters:
        - {$ref: "#/components/parameters/ApiVersion"}
        - {name: response_id, in: path, required: true, description: The response's id., schema: {type: string}}
        - {name: "include[]", in: query, description: Optional details to put in the reply., schema: {type: array, items: {$ref: "#/components/schemas/Includable"}}}
      responses:
        "200":
          description: The response.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Response"}
        default:
          description: The service refused or failed.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ErrorReply"}
    delete:
      operationId: delete_response
      tags: [responses]
      description: Removes a stored response.
      parameters:
        - {$ref: "#/components/parameters/ApiVersion"}
        - {name: response_id, in: path, required: true, description: The response's id., schema: {type: string}}
      responses:
        "200":
          description: The response is gone.
        default:
          description: The service refused or failed.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ErrorReply"}
  /responses/{response_id}/input_items:
    get:
      operationId: list_input_items
      tags: [responses]
      description: Lists what a stored response was given, a page at a time.
      parameters:
        - {$ref: "#/components/parameters/ApiVersion"}
        - {name: response_id, in: path, required: true, description: The response's id., schema: {type: string}}
        - {name: limit, in: query, description: Items on a page; 20 if not set., schema: {type: integer, minimum: 1, maximum: 100}}
        - {name: order, in: query, description: Oldest first (`asc`) or newest first (`desc`)., schema: {type: string, enum: [asc, desc]}}
        - {name: after, in: query, description: Starts the page past the item with this id., schema: {type: string}}
        - {name: before, in: query, description: Ends the page short of the item with this id., schema: {type: string}}
      responses:
        "200":
          description: One page of items.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/InputItemList"}
        default:
          description: The service refused or failed.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ErrorReply"}
components:
  securitySchemes:
    ApiKey:
      type: apiKey
      in: header
      name: api-key
      description: One of the resource's keys.
    Bearer:
      type: http
      scheme: bearer
      description: A Microsoft Entra ID token.
  parameters:
    ApiVersion:
      name: api-version
      in: query
      required: true
      description: The API version, such as `2024-10-21` or `2025-04-01-preview`.
      schema: {type: string}
  schemas:
    ChatCompletionRequest:
      description: A conversation, and the settings for its next turn.
      type: object
      required: [messages]
      properties:
        messages: {type: array, items: {$ref: "#/components/schemas/ChatRequestMessage"}, minItems: 1, maxItems: 2048, description: "The conversation so far, oldest message first."}
        max_completion_tokens: {type: [integer, "null"], description: "Cap on generated tokens, hidden reasoning included."}
        max_tokens: {type: [integer, "null"], description: The older cap on generated tokens. Reasoning models want `max_completion_tokens`.}
        temperature: {type: [number, "null"], minimum: 0, maximum: 2, description: "Randomness of sampling, from 0 (steadiest) to 2."}
        top_p: {type: [number, "null"], minimum: 0, maximum: 1, description: Sample only from the likeliest tokens whose probabilities sum to this.}
        frequency_penalty: {type: [number, "null"], minimum: -2, maximum: 2, description: "Above 0, a token gets less likely each time it is used."}
        presence_penalty: {type: [number, "null"], minimum: -2, maximum: 2, description: "Above 0, a token gets less likely once it has been used at all."}
        logit_bias: {type: [object, "null"], additionalProperties: {type: integer}, description: "Token id to a nudge, from -100 (never) to 100 (always)."}
        stop: {anyOf: [{type: string}, {type: array, items: {type: string}}, {type: "null"}], description: Text that ends the answer and is left out of it; at most four strings.}
        seed: {type: [integer, "null"], description: "Makes sampling repeatable, as far as the service can manage."}
        "n": {type: [integer, "null"], minimum: 1, maximum: 128, description: Number of alternative answers. Each one is billed.}
        reasoning_effort: {type: string, enum: [low, medium, high], description: How long a reasoning model thinks before it answers.}
        response_format: {$ref: "#/components/schemas/ChatResponseFormat", description: "Plain text, any JSON, or JSON that fits a schema."}
        tools: {type: array, items: {$ref: "#/components/schemas/ChatRequestTool"}, maxItems: 128, description: What the model may ask the caller to run.}
        tool_choice: {$ref: "#/components/schemas/ChatToolChoice", description: "Forbids, permits or forces tool calls."}
        parallel_tool_calls: {type: [boolean, "null"], description: False limits a turn to one tool call.}
        functions: {type: array, items: {$ref: "#/components/schemas/ChatLegacyFunction"}, minItems: 1, maxItems: 128, deprecated: true, description: The forerunner of `tools`.}
        function_call: {anyOf: [{type: string, enum: [none, auto]}, {$ref: "#/components/schemas/ChatToolName"}], deprecated: true, description: The forerunner of `tool_choice`.}
        logprobs: {type: [boolean, "null"], description: Report how likely each generated token was.}
        top_logprobs: {type: [integer, "null"], minimum: 0, maximum: 20, description: How many candidates to report for each token. Needs `logprobs`.}
        modalities: {type: array, items: {type: string, enum: [text, audio]}, description: The forms that the answer should take.}
        audio: {$ref: "#/components/schemas/ChatAudioOptions", description: "Voice and encoding, needed when `modalities` has `audio`."}
        prediction: {anyOf: [{$ref: "#/components/schemas/ChatPrediction"}, {type: "null"}], description: A draft of the answer; the parts that match are produced faster.}
        data_sources: {type: array, items: {$ref: "#/components/schemas/DataSource"}, description: "Your own indexes, searched to ground the answer (On Your Data)."}
        stream: {type: [boolean, "null"], description: Deliver the answer in chunks as it is written.}
        stream_options: {anyOf: [{$ref: "#/components/schemas/ChatStreamOptions"}, {type: "null"}], description: Extras for a streamed answer.}
        store: {type: [boolean, "null"], description: "Keep the exchange on the service, for evaluation or distillation."}
        metadata: {type: [object, "null"], additionalProperties: {type: string}, description: Your own labels for a stored completion.}
        user: {type: string, description: "A stable id for the end user, for abuse monitoring."}
        user_security_context: {$ref: "#/components/schemas/ChatSecurityContext", description: "Who is calling, for Microsoft Defender alerts."}

    ChatRequestMessage:
      description: One turn of the conversation, told apart by `role`.
      anyOf:
        - {$ref: "#/components/schemas/ChatSystemMessage"}
        - {$ref: "#/components/schemas/ChatDeveloperMessage"}
        - {$ref: "#/components/schemas/ChatUserMessage"}
        - {$ref: "#/components/schemas/ChatAssistantMessage"}
        - {$ref: "#/components/schemas/ChatToolMessage"}
        - {$ref: "#/components/schemas/ChatFunctionMessage"}

    ChatSystemMessage:
      description: Standing instructions for the model.
      type: object
      required: [role, content]
      properties:
        role: {type: string, const: system}
        content: {anyOf: [{type: string}, {type: array, items: {$ref: "#/components/schemas/ChatTextPart"}}], description: The instructions.}
        name: {type: string, description: Tells apart speakers who share this role.}

    ChatDeveloperMessage:
      description: Standing instructions, in the role that reasoning models expect.
      type: object
      required: [role, content]
      properties:
        role: {type: string, const: developer}
        content: {anyOf: [{type: string}, {type: array, items: {$ref: "#/components/schemas/ChatTextPart"}}], description: The instructions.}
        name: {type: string, description: Tells apart speakers who share this role.}

    ChatUserMessage:
      description: What the user said.
      type: object
      required: [role, content]
      properties:
        role: {type: string, const: user}
        content: {anyOf: [{type: string}, {type: array, items: {$ref: "#/components/schemas/ChatUserPart"}}], description: "Text, or a list of text and media parts."}
        name: {type: string, description: Tells apart speakers who share this role.}

    ChatAssistantMessage:
      description: An earlier answer of the model's, sent back as history.
      type: object
      required: [role]
      properties:
        role: {type: string, const: assistant}
        content: {anyOf: [{type: string}, {type: array, items: {$ref: "#/components/schemas/ChatAssistantPart"}}, {type: "null"}], description: What the model said. A turn that only called tools needs none.}
        refusal: {type: [string, "null"], description: "The model's words, if it declined."}
        name: {type: string, description: Tells apart speakers who share this role.}
        tool_calls: {type: array, items: {$ref: "#/components/schemas/ChatToolCall"}, description: The calls of that turn. A tool message must answer each.}
        function_call: {anyOf: [{$ref: "#/components/schemas/ChatFunctionCall"}, {type: "null"}], deprecated: true, description: The forerunner of `tool_calls`.}

    ChatToolMessage:
      description: The result of one tool call.
      type: object
      required: [role, tool_call_id, content]
      properties:
        role: {type: string, const: tool}
        tool_call_id: {type: string, description: The `id` of the call being answered.}
        content: {anyOf: [{type: string}, {type: array, items: {$ref: "#/components/schemas/ChatTextPart"}}], description: What the tool returned.}

    ChatFunctionMessage:
      description: The result of a `function_call`; the forerunner of the tool message.
      type: object
      required: [role, name, content]
      properties:
        role: {type: string, const: function}
        name: {type: string, description: The function that ran.}
        content: {type: [string, "null"], description: What it returned.}

    ChatUserPart:
      description: One piece of a user message.
      anyOf:
        - {$ref: "#/components/schemas/ChatTextPart"}
        - {$ref: "#/components/schemas/ChatImagePart"}
        - {$ref: "#/components/schemas/ChatAudioPart"}

    ChatAssistantPart:
      description: One piece of an assistant message.
      anyOf:
        - {$ref: "#/components/schemas/ChatTextPart"}
        - {$ref: "#/components/schemas/ChatRefusalPart"}

    ChatTextPart:
      description: A run of text in a message.
      type: object
      required: [type, text]
      properties:
        type: {type: string, const: text}
        text: {type: string, description: The words.}

    ChatRefusalPart:
      description: A refusal in an earlier answer.
      type: object
      required: [type, refusal]
      properties:
        type: {type: string, const: refusal}
        refusal: {type: string, description: The words with which the model declined.}

    ChatImagePart:
      description: A picture in a user message.
      type: object
      required: [type, image_url]
      properties:
        type: {type: string, const: image_url}
        image_url: {$ref: "#/components/schemas/ChatImage", description: The picture.}

    ChatImage:
      description: Where a picture is, and how closely to look at it.
      type: object
      required: [url]
      properties:
        url: {type: string, description: "A web address, or a `data:` URL that holds the picture."}
        detail: {type: string, enum: [auto, low, high], description: The resolution to read it at; `low` costs fewer tokens.}

    ChatAudioPart:
      description: A sound clip in a user message.
      type: object
      required: [type, input_audio]
      properties:
        type: {type: string, const: input_audio}
        input_audio: {$ref: "#/components/schemas/ChatInputAudio", description: The clip.}

    ChatInputAudio:
      description: A sound clip for the model to hear.
      type: object
      required: [data, format]
      properties:
        data: {type: string, description: "The file's bytes, in base64."}
        format: {type: string, enum: [wav, mp3], description: The file's encoding.}

    ChatAudioOptions:
      description: How a spoken answer should sound.
      type: object
      required: [voice, format]
      properties:
        voice: {type: string, enum: [alloy, echo, fable, onyx, nova, shimmer], description: Who speaks.}
        format: {type: string, enum: [wav, mp3, flac, opus, pcm16], description: The encoding of the sound that comes back.}

    ChatPrediction:
      description: Text that the answer will mostly repeat, such as a file being edited.
      type: object
      required: [type, content]
      properties:
        type: {type: string, const: content}
        content: {anyOf: [{type: string}, {type: array, items: {$ref: "#/components/schemas/ChatTextPart"}}], description: The expected text.}

    ChatStreamOptions:
      description: Extras for a streamed answer.
      type: object
      properties:
        include_usage: {type: boolean, description: End the stream with a chunk that has token counts and no choices.}

    ChatSecurityContext:
      description: The application and person behind a request, as security alerts will show them.
      type: object
      properties:
        application_name: {type: string, description: Your application. Keep personal data out of it.}
        end_user_id: {type: string, description: The user's Entra object id.}
        end_user_tenant_id: {type: string, description: "The user's Microsoft 365 tenant, for a multi-tenant application."}
        source_ip: {type: string, description: The address that the user connected from.}

    ChatResponseFormat:
      description: The form of the answer's text.
      anyOf:
        - {$ref: "#/components/schemas/ChatTextFormat"}
        - {$ref: "#/components/schemas/ChatJsonObjectFormat"}
        - {$ref: "#/components/schemas/ChatJsonSchemaFormat"}

    ChatTextFormat:
      description: Asks for free text.
      type: object
      required: [type]
      properties:
        type: {type: string, const: text}

    ChatJsonObjectFormat:
      description: Asks for JSON of any shape. A message must mention JSON too.
      type: object
      required: [type]
      properties:
        type: {type: string, const: json_object}

    ChatJsonSchemaFormat:
      description: Asks for JSON that fits a schema.
      type: object
      required: [type, json_schema]
      properties:
        type: {type: string, const: json_schema}
        json_schema: {$ref: "#/components/schemas/ChatJsonSchema", description: The schema and its name.}

    ChatJsonSchema:
      description: A named JSON Schema for structured output.
      type: object
      required: [name, schema]
      properties:
        name: {type: string, description: "A label of at most 64 letters, digits, underscores and hyphens."}
        description: {type: string, description: Tells the model what the output is for.}
        schema: {type: object, description: The JSON Schema itself.}
        strict: {type: [boolean, "null"], description: Guarantee a fit. Only part of JSON Schema is then allowed.}

    ChatRequestTool:
      description: A tool on offer to the model.
      anyOf:
        - {$ref: "#/components/schemas/ChatTool"}

    ChatTool:
      description: A function on offer to the model.
      type: object
      required: [type, function]
      properties:
        type: {type: string, const: function}
        function: {$ref: "#/components/schemas/ChatFunction", description: "Its name, purpose and parameters."}

    ChatLegacyFunction:
      description: A function as the older `functions` field declares it.
      type: object
      required: [name]
      properties:
        name: {type: string, description: "What the model calls it by: at most 64 letters, digits, underscores and hyphens."}
        description: {type: string, description: Tells the model when and how to use it.}
        parameters: {type: object, description: A JSON Schema for the arguments. Leave it out if there are none.}

    ChatFunction:
      description: The declaration of a function tool.
      type: object
      allOf: [{$ref: "#/components/schemas/ChatLegacyFunction"}]
      properties:
        strict: {type: [boolean, "null"], description: Guarantee that arguments fit `parameters`. Only part of JSON Schema is then allowed.}

    ChatToolChoice:
      description: No tool, the model's pick, at least one tool, or a given tool.
      anyOf:
        - {type: string, enum: [none, auto, required]}
        - {$ref: "#/components/schemas/ChatFunctionChoice"}

    ChatFunctionChoice:
      description: Forces a call to one function.
      type: object
      required: [type, function]
      properties:
        type: {type: string, const: function}
        function: {$ref: "#/components/schemas/ChatToolName", description: Which one.}

    ChatToolName:
      description: Picks a declared tool.
      type: object
      required: [name]
      properties:
        name: {type: string, description: The name that it was declared with.}

    DataSource:
      description: An index that the service searches before it answers.
      anyOf:
        - {$ref: "#/components/schemas/AzureSearchSource"}
        - {$ref: "#/components/schemas/CosmosDbSource"}
        - {$ref: "#/components/schemas/ElasticsearchSource"}
        - {$ref: "#/components/schemas/MongoDbSource"}
        - {$ref: "#/components/schemas/PineconeSource"}

    DataSourceParameters:
      description: Retrieval settings that all data sources share.
      type: object
      required: [index_name]
      properties:
        index_name: {type: string, description: The index to search.}
        top_n_documents: {type: integer, description: How many of the best matches go into the prompt.}
        strictness: {type: integer, minimum: 1, maximum: 5, description: From 1 to 5; higher drops more of the weak matches.}
        in_scope: {type: boolean, description: Answer from the retrieved documents alone.}
        max_search_queries: {type: integer, description: Cap on the searches made for one user message.}
        allow_partial_result: {type: boolean, description: Carry on if some of the searches fail.}
        include_contexts: {type: array, items: {type: string, enum: [citations, intent, all_retrieved_documents]}, description: Which fields of the reply's `context` to fill.}

    DataSourceFields:
      description: Which index fields play which part in a document.
      type: object
      properties:
        content_fields: {type: array, items: {type: string}, description: Hold the text.}
        content_fields_separator: {type: string, description: Goes between those fields when they are joined.}
        title_field: {type: string, description: Holds the title.}
        url_field: {type: string, description: Holds the link.}
        filepath_field: {type: string, description: Holds the file name.}

    AzureSearchSource:
      description: Grounds answers in Azure AI Search.
      type: object
      required: [type, parameters]
      properties:
        type: {type: string, const: azure_search}
        parameters: {$ref: "#/components/schemas/AzureSearchParameters", description: "The index, and how to search it."}

    AzureSearchParameters:
      description: How to reach and query an Azure AI Search index.
      type: object
      allOf: [{$ref: "#/components/schemas/DataSourceParameters"}]
      required: [endpoint, authentication]
      properties:
        endpoint: {type: string, description: The search service's URL.}
        authentication: {$ref: "#/components/schemas/AzureSearchAuth", description: How to sign in to it.}
        query_type: {type: string, enum: [simple, semantic, vector, vector_simple_hybrid, vector_semantic_hybrid], description: The search method.}
        semantic_configuration: {type: string, description: The index's configuration for semantic ranking.}
        filter: {type: string, description: An OData expression that documents must satisfy.}
        fields_mapping: {$ref: "#/components/schemas/AzureSearchFields", description: What the index's fields mean.}
        embedding_dependency: {$ref: "#/components/schemas/AzureSearchVectorizer", description: "Embeds the query, for vector search."}

    AzureSearchAuth:
      description: A way to sign in to Azure AI Search.
      anyOf:
        - {$ref: "#/components/schemas/DataSourceApiKey"}
        - {$ref: "#/components/schemas/DataSourceAccessToken"}
        - {$ref: "#/components/schemas/DataSourceSystemIdentity"}
        - {$ref: "#/components/schemas/DataSourceUserIdentity"}

    AzureSearchVectorizer:
      description: A way to embed queries for Azure AI Search.
      anyOf:
        - {$ref: "#/components/schemas/DataSourceDeploymentVectorizer"}
        - {$ref: "#/components/schemas/DataSourceEndpointVectorizer"}
        - {$ref: "#/components/schemas/DataSourceIntegratedVectorizer"}

    AzureSearchFields:
      description: The fields of an Azure AI Search index.
      type: object
      allOf: [{$ref: "#/components/schemas/DataSourceFields"}]
      properties:
        vector_fields: {type: array, items: {type: string}, description: Hold text embeddings.}
        image_vector_fields: {type: array, items: {type: string}, description: Hold image embeddings.}

    CosmosDbSource:
      description: Grounds answers in Azure Cosmos DB for MongoDB vCore.
      type: object
      required: [type, parameters]
      properties:
        type: {type: string, const: azure_cosmos_db}
        parameters: {$ref: "#/components/schemas/CosmosDbParameters", description: "The index, and how to search it."}

    CosmosDbParameters:
      description: How to reach and query a Cosmos DB vector index.
      type: object
      allOf: [{$ref: "#/components/schemas/DataSourceParameters"}]
      required: [database_name, container_name, authentication, fields_mapping, embedding_dependency]
      properties:
        database_name: {type: string, description: The database that has the container.}
        container_name: {type: string, description: The container that has the index.}
        authentication: {$ref: "#/components/schemas/DataSourceConnectionString", description: How to sign in.}
        fields_mapping: {$ref: "#/components/schemas/DataSourceVectorFields", description: What the index's fields mean.}
        embedding_dependency: {$ref: "#/components/schemas/DataSourceVectorizer", description: Embeds the query.}

    DataSourceVectorFields:
      description: The fields of a Cosmos DB or MongoDB vector index.
      type: object
      allOf: [{$ref: "#/components/schemas/DataSourceFields"}]
      required: [content_fields, vector_fields]
      properties:
        content_fields: {type: array, items: {type: string}, description: Hold the text.}
        vector_fields: {type: array, items: {type: string}, description: Hold the embeddings.}

    ElasticsearchSource:
      description: Grounds answers in Elasticsearch.
      type: object
      required: [type, parameters]
      properties:
        type: {type: string, const: elasticsearch}
        parameters: {$ref: "#/components/schemas/ElasticsearchParameters", description: "The index, and how to search it."}

    ElasticsearchParameters:
      description: How to reach and query an Elasticsearch index.
      type: object
      allOf: [{$ref: "#/components/schemas/DataSourceParameters"}]
      required: [endpoint, authentication]
      properties:
        endpoint: {type: string, description: The cluster's URL.}
        authentication: {$ref: "#/components/schemas/ElasticsearchAuth", description: How to sign in to it.}
        query_type: {type: string, enum: [simple, vector], description: The search method.}
        fields_mapping: {$ref: "#/components/schemas/ElasticsearchFields", description: What the index's fields mean.}
        embedding_dependency: {$ref: "#/components/schemas/ElasticsearchVectorizer", description: "Embeds the query, for vector search."}

    ElasticsearchAuth:
      description: A way to sign in to Elasticsearch.
      anyOf:
        - {$ref: "#/components/schemas/DataSourceKeyPair"}
        - {$ref: "#/components/schemas/DataSourceEncodedKey"}

    ElasticsearchVectorizer:
      description: A way to embed queries for Elasticsearch.
      anyOf:
        - {$ref: "#/components/schemas/DataSourceDeploymentVectorizer"}
        - {$ref: "#/components/schemas/DataSourceEndpointVectorizer"}
        - {$ref: "#/components/schemas/DataSourceModelVectorizer"}

    ElasticsearchFields:
      description: The fields of an Elasticsearch index.
      type: object
      allOf: [{$ref: "#/components/schemas/DataSourceFields"}]
      properties:
        vector_fields: {type: array, items: {type: string}, description: Hold the embeddings.}

    MongoDbSource:
      description: Grounds answers in MongoDB Atlas.
      type: object
      required: [type, parameters]
      properties:
        type: {type: string, const: mongo_db}
        parameters: {$ref: "#/components/schemas/MongoDbParameters", description: "The index, and how to search it."}

    MongoDbParameters:
      description: How to reach and query a MongoDB vector index.
      type: object
      allOf: [{$ref: "#/components/schemas/DataSourceParameters"}]
      required: [endpoint, app_name, database_name, collection_name, authentication, fields_mapping, embedding_dependency]
      properties:
        endpoint: {type: string, description: The cluster's host.}
        app_name: {type: string, description: The application name to connect under.}
        database_name: {type: string, description: The database that has the collection.}
        collection_name: {type: string, description: The collection that has the index.}
        authentication: {$ref: "#/components/schemas/DataSourcePassword", description: How to sign in.}
        fields_mapping: {$ref: "#/components/schemas/DataSourceVectorFields", description: What the index's fields mean.}
        embedding_dependency: {$ref: "#/components/schemas/DataSourceVectorizer", description: Embeds the query.}

    PineconeSource:
      description: Grounds answers in Pinecone.
      type: object
      required: [type, parameters]
      properties:
        type: {type: string, const: pinecone}
        parameters: {$ref: "#/components/schemas/PineconeParameters", description: "The index, and how to search it."}

    PineconeParameters:
      description: How to reach and query a Pinecone index.
      type: object
      allOf: [{$ref: "#/components/schemas/DataSourceParameters"}]
      required: [environment, authentication, fields_mapping, embedding_dependency]
      properties:
        environment: {type: string, description: The Pinecone environment that hosts the index.}
        authentication: {$ref: "#/components/schemas/DataSourceApiKey", description: How to sign in.}
        fields_mapping: {$ref: "#/components/schemas/PineconeFields", description: What the index's fields mean.}
        embedding_dependency: {$ref: "#/components/schemas/PineconeVectorizer", description: Embeds the query.}

    PineconeVectorizer:
      description: A way to embed queries for Pinecone.
      anyOf:
        - {$ref: "#/components/schemas/DataSourceDeploymentVectorizer"}

    PineconeFields:
      description: The fields of a Pinecone index.
      type: object
      allOf: [{$ref: "#/components/schemas/DataSourceFields"}]
      required: [content_fields]
      properties:
        content_fields: {type: array, items: {type: string}, description: Hold the text.}

    DataSourceApiKey:
      description: Signs in with a key.
      type: object
      required: [type, key]
      properties:
        type: {type: string, const: api_key}
        key: {type: string, description: The secret.}

    DataSourceAccessToken:
      description: Signs in with a bearer token.
      type: object
      required: [type, access_token]
      properties:
        type: {type: string, const: access_token}
        access_token: {type: string, description: The token.}

    DataSourceSystemIdentity:
      description: Signs in as the Azure OpenAI resource's own managed identity.
      type: object
      required: [type]
      properties:
        type: {type: string, const: system_assigned_managed_identity}

    DataSourceUserIdentity:
      description: Signs in as a managed identity that you attached to the resource.
      type: object
      required: [type, managed_identity_resource_id]
      properties:
        type: {type: string, const: user_assigned_managed_identity}
        managed_identity_resource_id: {type: string, description: The identity's full Azure resource id.}

    DataSourceConnectionString:
      description: Signs in with a connection string.
      type: object
      required: [type, connection_string]
      properties:
        type: {type: string, const: connection_string}
        connection_string: {type: string, description: "The address and secret, as the database issued them."}

    DataSourceKeyPair:
      description: Signs in with an Elasticsearch key and its id.
      type: object
      required: [type, key_id, key]
      properties:
        type: {type: string, const: key_and_key_id}
        key_id: {type: string, description: Which key it is.}
        key: {type: string, description: The secret.}

    DataSourceEncodedKey:
      description: Signs in with an Elasticsearch key in its one-string form.
      type: object
      required: [type, encoded_api_key]
      properties:
        type: {type: string, const: encoded_api_key}
        encoded_api_key: {type: string, description: "The id and secret together, in base64."}

    DataSourcePassword:
      description: Signs in as a database user.
      type: object
      required: [type, username, password]
      properties:
        type: {type: string, const: username_and_password}
        username: {type: string, description: The user.}
        password: {type: string, description: That user's secret.}

    DataSourceVectorizer:
      description: A way to embed queries with an Azure OpenAI model.
      anyOf:
        - {$ref: "#/components/schemas/DataSourceDeploymentVectorizer"}
        - {$ref: "#/components/schemas/DataSourceEndpointVectorizer"}

    DataSourceDeploymentVectorizer:
      description: Embeds queries with a deployment in the same resource.
      type: object
      required: [type, deployment_name]
      properties:
        type: {type: string, const: deployment_name}
        deployment_name: {type: string, description: The embeddings deployment.}
        dimensions: {type: integer, description: "The vector length, which must match the index."}

    DataSourceEndpointVectorizer:
      description: Embeds queries with a deployment reached by URL.
      type: object
      required: [type, endpoint, authentication]
      properties:
        type: {type: string, const: endpoint}
        endpoint: {type: string, description: "The deployment's embeddings URL, with no query string."}
        authentication: {$ref: "#/components/schemas/DataSourceEndpointAuth", description: How to sign in to it.}
        dimensions: {type: integer, description: "The vector length, which must match the index."}

    DataSourceEndpointAuth:
      description: A way to sign in to an embeddings URL.
      anyOf:
        - {$ref: "#/components/schemas/DataSourceApiKey"}
        - {$ref: "#/components/schemas/DataSourceAccessToken"}

    DataSourceIntegratedVectorizer:
      description: Leaves embedding to the search index's own vectorizer.
      type: object
      required: [type]
      properties:
        type: {type: string, const: integrated}

    DataSourceModelVectorizer:
      description: Embeds queries with a model that the search service hosts.
      type: object
      required: [type, model_id]
      properties:
        type: {type: string, const: model_id}
        model_id: {type: string, description: That model's id.}

    ChatCompletion:
      description: The model's answer to a conversation.
      type: object
      required: [id, object, created, model, choices]
      properties:
        id: {type: string, description: Identifies this completion.}
        object: {type: string, const: chat.completion}
        created: {type: integer, description: "When it was made, in Unix seconds."}
        model: {type: string, description: "The model and version that answered, not the deployment."}
        choices: {type: array, items: {$ref: "#/components/schemas/ChatChoice"}, description: "The answers: one, unless `n` asked for more."}
        usage: {$ref: "#/components/schemas/ChatUsage", description: The tokens billed.}
        system_fingerprint: {type: string, description: "Changes when the back end does, which can defeat `seed`."}
        prompt_filter_results: {type: array, items: {$ref: "#/components/schemas/ContentFilterPrompt"}, description: The content filter's verdicts on the input.}

    ChatChoice:
      description: One answer.
      type: object
      required: [index, message, finish_reason, logprobs]
      properties:
        index: {type: integer, description: "Its place among the answers, from 0."}
        message: {$ref: "#/components/schemas/ChatMessage", description: What the model said.}
        finish_reason: {$ref: "#/components/schemas/ChatFinishReason", description: Why it ended.}
        logprobs: {anyOf: [{$ref: "#/components/schemas/ChatLogprobs"}, {type: "null"}], description: "Token likelihoods, if they were asked for."}
        content_filter_results: {$ref: "#/components/schemas/ContentFilterResults", description: The content filter's verdicts on this answer.}

    ChatFinishReason:
      description: "What ended an answer: the model, the token cap, a call to make, or the filter."
      type: string
      enum: [stop, length, tool_calls, content_filter, function_call]

    ChatMessage:
      description: What the model said. It can go back into `messages` as it is.
      type: object
      required: [role, content, refusal]
      properties:
        role: {type: string, const: assistant}
        content: {type: [string, "null"], description: "The text; none if the model only called tools, spoke or declined."}
        refusal: {type: [string, "null"], description: "The model's words, if it declined."}
        tool_calls: {type: array, items: {$ref: "#/components/schemas/ChatToolCall"}, description: Calls for you to run and answer.}
        function_call: {$ref: "#/components/schemas/ChatFunctionCall", deprecated: true, description: "The call to run, when the request used `functions`."}
        audio: {$ref: "#/components/schemas/ChatAudio", description: The spoken answer.}
        context: {$ref: "#/components/schemas/ChatContext", description: What the data sources contributed.}

    ChatToolCall:
      description: The model's request that you run a tool.
      type: object
      required: [id, type, function]
      properties:
        id: {type: string, description: Quote this as `tool_call_id` in the result.}
        type: {type: string, enum: [function], description: "The kind of tool, which is also the name of the field that has the call."}
        function: {$ref: "#/components/schemas/ChatFunctionCall", description: The function and its arguments.}

    ChatFunctionCall:
      description: A function to run, with its arguments.
      type: object
      required: [name, arguments]
      properties:
        name: {type: string, description: The function's declared name.}
        arguments: {type: string, description: JSON text written by the model. Validate it before use.}

    ChatAudio:
      description: A spoken answer.
      type: object
      required: [id, data, transcript, expires_at]
      properties:
        id: {type: string, description: Refers to this sound in later turns.}
        data: {type: string, description: "The sound, in base64."}
        transcript: {type: string, description: The words spoken.}
        expires_at: {type: integer, description: "When the id stops working, in Unix seconds."}

    ChatContext:
      description: What a search of the data sources found.
      type: object
      properties:
        citations: {type: array, items: {$ref: "#/components/schemas/ChatCitation"}, description: "The passages behind the answer; `[doc1]` in the text means the first."}
        intent: {type: string, description: The searches that the service drew from the conversation.}
        all_retrieved_documents: {type: array, items: {$ref: "#/components/schemas/ChatRetrievedDocument"}, description: "Every match, used or not."}

    ChatCitation:
      description: A passage from a data source.
      type: object
      required: [content]
      properties:
        content: {type: string, description: Its text.}
        title: {type: string, description: Its document's title.}
        url: {type: string, description: A link to its document.}
        filepath: {type: string, description: Its document's file name.}
        chunk_id: {type: string, description: Which piece of the document it is.}
        rerank_score: {type: number, description: Its relevance after reranking.}

    ChatRetrievedDocument:
      description: A passage, with how it was found and judged.
      type: object
      allOf: [{$ref: "#/components/schemas/ChatCitation"}]
      properties:
        search_queries: {type: array, items: {type: string}, description: The searches that found it.}
        data_source_index: {type: integer, description: Its source's place in `data_sources`.}
        original_search_score: {type: number, description: Its relevance before reranking.}
        filter_reason: {type: string, enum: [score, rerank], description: "Which score ruled it out, if one did."}

    ChatLogprobs:
      description: How likely each generated token was.
      type: object
      required: [content, refusal]
      properties:
        content: {type: [array, "null"], items: {$ref: "#/components/schemas/ChatTokenLogprob"}, description: For the tokens of the text.}
        refusal: {type: [array, "null"], items: {$ref: "#/components/schemas/ChatTokenLogprob"}, description: For the tokens of a refusal.}

    ChatTopLogprob:
      description: A token and its likelihood.
      type: object
      required: [token, logprob, bytes]
      properties:
        token: {type: string, description: The token as text.}
        logprob: {type: number, description: The natural logarithm of its probability.}
        bytes: {type: [array, "null"], items: {type: integer}, description: "Its UTF-8 bytes, which may be only part of a character."}

    ChatTokenLogprob:
      description: A generated token, with the candidates for its place.
      type: object
      allOf: [{$ref: "#/components/schemas/ChatTopLogprob"}]
      required: [top_logprobs]
      properties:
        top_logprobs: {type: array, items: {$ref: "#/components/schemas/ChatTopLogprob"}, description: The likeliest candidates.}

    ChatUsage:
      description: Token counts for one request.
      type: object
      required: [prompt_tokens, completion_tokens, total_tokens]
      properties:
        prompt_tokens: {type: integer, description: Tokens read.}
        completion_tokens: {type: integer, description: Tokens written.}
        total_tokens: {type: integer, description: All tokens billed.}
        prompt_tokens_details: {$ref: "#/components/schemas/ChatPromptTokens", description: "The tokens read, by kind."}
        completion_tokens_details: {$ref: "#/components/schemas/ChatCompletionTokens", description: "The tokens written, by kind."}

    ChatPromptTokens:
      description: Input tokens by kind.
      type: object
      properties:
        cached_tokens: {type: integer, description: Served from the prompt cache.}
        audio_tokens: {type: integer, description: Spent on sound.}

    ChatCompletionTokens:
      description: Output tokens by kind.
      type: object
      properties:
        reasoning_tokens: {type: integer, description: Spent on hidden thinking.}
        audio_tokens: {type: integer, description: Spent on speech.}
        accepted_prediction_tokens: {type: integer, description: Taken from `prediction`.}
        rejected_prediction_tokens: {type: integer, description: "Offered in `prediction` and not used, but still billed."}

    ChatCompletionChunk:
      description: One step of a streamed answer.
      type: object
      required: [id, object, created, model, choices]
      properties:
        id: {type: string, description: The completion's id; empty in a chunk that has only filter verdicts.}
        object: {type: string, enum: [chat.completion.chunk], description: Marks a chunk; empty in one that has only filter verdicts.}
        created: {type: integer, description: "When the completion began, in Unix seconds; 0 in a chunk that has only filter verdicts."}
        model: {type: string, description: The model that is answering; empty in a chunk that has only filter verdicts.}
        choices: {type: array, items: {$ref: "#/components/schemas/ChatChunkChoice"}, description: "The answers that this chunk adds to, which may be none."}
        system_fingerprint: {type: string, description: "Changes when the back end does, which can defeat `seed`."}

    ChatChunkChoice:
      description: What a chunk adds to one answer.
      type: object
      required: [index, delta, finish_reason]
      properties:
        index: {type: integer, description: "Which answer, from 0."}
        delta: {$ref: "#/components/schemas/ChatDelta", description: The new part of its message.}
        finish_reason: {anyOf: [{$ref: "#/components/schemas/ChatFinishReason"}, {type: "null"}], description: "Why the answer ended, once it has."}
        logprobs: {anyOf: [{$ref: "#/components/schemas/ChatLogprobs"}, {type: "null"}], description: Likelihoods of this chunk's tokens.}

    ChatDelta:
      description: A piece of a message, to append to the pieces before it.
      type: object
      properties:
        role: {type: string, enum: [system, user, assistant, tool], description: "The speaker, usually in the first piece only."}
        content: {type: [string, "null"], description: More text.}
        refusal: {type: [string, "null"], description: More of a refusal.}
        tool_calls: {type: array, items: {$ref: "#/components/schemas/ChatToolCallDelta"}, description: More of the tool calls.}
        function_call: {$ref: "#/components/schemas/ChatFunctionCallDelta", deprecated: true, description: "More of the call, when the request used `functions`."}

    ChatToolCallDelta:
      description: A piece of a tool call.
      type: object
      required: [index]
      properties:
        index: {type: integer, description: Which of the message's calls it belongs to.}
        id: {type: string, description: "The call's id, in its first piece."}
        type: {type: string, enum: [function], description: "The kind of tool, in the first piece."}
        function: {$ref: "#/components/schemas/ChatFunctionCallDelta", description: More of the name and arguments.}

    ChatFunctionCallDelta:
      description: A piece of a function call.
      type: object
      properties:
        name: {type: string, description: "The function, in the first piece."}
        arguments: {type: string, description: "More of the arguments, which are JSON only when joined."}

    ContentFilterPrompt:
      description: The content filter's verdicts on one prompt.
      type: object
      properties:
        prompt_index: {type: integer, description: "Which prompt, from 0."}
        content_filter_results: {$ref: "#/components/schemas/ContentFilterResults", description: The verdicts.}

    ContentFilterResults:
      description: The content filter's verdicts by category. Only the checks that ran appear.
      type: object
      properties:
        hate: {$ref: "#/components/schemas/ContentFilterSeverity", description: Attacks on people for who they are.}
        self_harm: {$ref: "#/components/schemas/ContentFilterSeverity", description: Suicide and self-injury.}
        sexual: {$ref: "#/components/schemas/ContentFilterSeverity", description: Sexual material.}
        violence: {$ref: "#/components/schemas/ContentFilterSeverity", description: Physical harm and weapons.}
        profanity: {$ref: "#/components/schemas/ContentFilterDetection", description: Swearing.}
        jailbreak: {$ref: "#/components/schemas/ContentFilterDetection", description: A user's attempt to get round the model's rules.}
        indirect_attack: {$ref: "#/components/schemas/ContentFilterDetection", description: Instructions planted in a supplied document.}
        protected_material_text: {$ref: "#/components/schemas/ContentFilterDetection", description: "Output that repeats known text, such as lyrics."}
        protected_material_code: {$ref: "#/components/schemas/ContentFilterCode", description: Output that repeats public source code.}
        ungrounded_material: {$ref: "#/components/schemas/ContentFilterUngrounded", description: Output that the supplied sources do not support.}
        custom_blocklists: {$ref: "#/components/schemas/ContentFilterBlocklists", description: Terms on your own blocklists.}
        error: {$ref: "#/components/schemas/ContentFilterFailure", description: Why the filter could not run.}

    ContentFilterSeverity:
      description: A verdict for a category that is graded.
      type: object
      required: [filtered, severity]
      properties:
        filtered: {type: boolean, description: Whether the content was blocked for it.}
        severity: {type: string, enum: [safe, low, medium, high], description: The grade.}

    ContentFilterDetection:
      description: A verdict for a category that is either found or not.
      type: object
      required: [filtered, detected]
      properties:
        filtered: {type: boolean, description: Whether the content was blocked for it.}
        detected: {type: boolean, description: "Whether it was found, blocked or not."}

    ContentFilterCode:
      description: A verdict on copied source code.
      type: object
      allOf: [{$ref: "#/components/schemas/ContentFilterDetection"}]
      properties:
        citation: {$ref: "#/components/schemas/ContentFilterCitation", description: Where the code comes from.}

    ContentFilterCitation:
      description: The origin of matched source code.
      type: object
      properties:
        URL: {type: string, description: A link to its repository.}
        license: {type: string, description: The terms that it is published under.}

    ContentFilterUngrounded:
      description: A verdict on unsupported claims.
      type: object
      allOf: [{$ref: "#/components/schemas/ContentFilterDetection"}]
      properties:
        details: {type: array, items: {$ref: "#/components/schemas/ContentFilterSpan"}, description: Where they are.}

    ContentFilterSpan:
      description: A stretch of the answer.
      type: object
      required: [completion_start_offset, completion_end_offset]
      properties:
        completion_start_offset: {type: integer, description: Where it starts.}
        completion_end_offset: {type: integer, description: Just past where it ends.}

    ContentFilterBlocklists:
      description: The verdict of your blocklists.
      type: object
      required: [filtered]
      properties:
        filtered: {type: boolean, description: Whether any of them blocked the content.}
        details: {type: array, items: {$ref: "#/components/schemas/ContentFilterBlocklist"}, description: The verdict of each.}

    ContentFilterBlocklist:
      description: The verdict of one blocklist.
      type: object
      required: [id, filtered]
      properties:
        id: {type: string, description: Which list.}
        filtered: {type: boolean, description: Whether it blocked the content.}

    ContentFilterFailure:
      description: A fault that kept the content filter from running.
      type: object
      properties:
        code: {type: string, description: The kind of fault.}
        message: {type: string, description: The fault in words.}

    EmbeddingRequest:
      description: Texts to turn into vectors.
      type: object
      required: [input]
      properties:
        input: {anyOf: [{type: string}, {type: array, items: {type: string}}], description: "One text or up to 2,048, of at most 8,192 tokens each and 300,000 in all."}
        dimensions: {type: [integer, "null"], minimum: 1, description: "Shorten the vectors to this length, where the model can."}
        encoding_format: {type: [string, "null"], enum: [float, base64, null], description: How the vectors travel; `base64` is smaller.}
        input_type: {type: string, description: "The inputs' part in a search, for models that embed queries and documents differently."}
        user: {type: string, description: "A stable id for the end user, for abuse monitoring."}

    EmbeddingList:
      description: The vectors for a request's inputs.
      type: object
      required: [object, data, model, usage]
      properties:
        object: {type: string, description: Always `list`.}
        data: {type: array, items: {$ref: "#/components/schemas/Embedding"}, description: One entry for each input.}
        model: {type: string, description: The model that made them.}
        usage: {$ref: "#/components/schemas/EmbeddingUsage", description: The tokens billed.}

    Embedding:
      description: The vector for one input.
      type: object
      required: [object, index, embedding]
      properties:
        object: {type: string, description: Always `embedding`.}
        index: {type: integer, description: "The input's place in the request, from 0."}
        embedding: {type: array, items: {type: number}, description: The vector.}

    EmbeddingUsage:
      description: Token counts for an embeddings request.
      type: object
      required: [prompt_tokens, total_tokens]
      properties:
        prompt_tokens: {type: integer, description: Tokens read.}
        total_tokens: {type: integer, description: All tokens billed.}

    ModelList:
      description: The models open to a resource, all on one page.
      type: object
      properties:
        object: {type: string, description: Always `list`.}
        data: {type: array, items: {$ref: "#/components/schemas/Model"}, description: The models. An id can appear more than once.}

    Model:
      description: A base or fine-tuned model, as opposed to a deployment of one.
      type: object
      required: [lifecycle_status, capabilities, deprecation]
      properties:
        id: {type: string, description: "Its name, often with its version."}
        object: {type: string, description: Always `model`.}
        created_at: {type: integer, description: "When it appeared, in Unix seconds."}
        status: {type: string, enum: [created, pending, running, pausing, paused, resuming, succeeded, cancelled, failed], description: How far its training has got; `succeeded` for a base model.}
        lifecycle_status: {type: string, enum: [preview, generally-available, deprecating, deprecated], description: Its stage between release and retirement.}
        capabilities: {$ref: "#/components/schemas/ModelCapabilities", description: What it can be used for.}
        deprecation: {$ref: "#/components/schemas/ModelDeprecation", description: When it retires.}
        model: {type: string, description: "For a fine-tuned model, the one that it started from."}
        fine_tune: {type: string, description: "For a fine-tuned model, the job that made it."}

    ModelCapabilities:
      description: What a model can be used for.
      type: object
      required: [inference, chat_completion, completion, embeddings, fine_tune]
      properties:
        inference: {type: boolean, description: It can be deployed.}
        chat_completion: {type: boolean, description: It serves chat completions.}
        completion: {type: boolean, description: It serves the older text completions.}
        embeddings: {type: boolean, description: It serves embeddings.}
        fine_tune: {type: boolean, description: It can be fine-tuned.}

    ModelDeprecation:
      description: A model's retirement dates, in Unix seconds.
      type: object
      required: [inference]
      properties:
        inference: {type: integer, description: When it stops answering.}
        fine_tune: {type: integer, description: When it can no longer be fine-tuned.}

    ErrorReply:
      description: The JSON body of a failed request.
      type: object
      properties:
        error: {$ref: "#/components/schemas/ErrorDetail", description: What went wrong.}

    ErrorDetail:
      description: One fault.
      type: object
      properties:
        code: {type: string, description: "A name for programs to match, such as `DeploymentNotFound` or `content_filter`."}
        message: {type: string, description: The fault in words.}
        type: {type: string, description: "Its broad class, such as `invalid_request_error`."}
        param: {type: string, description: The request field at fault.}
        target: {type: string, description: "Where the fault lies, in errors from the model operations."}
        details: {type: array, items: {$ref: "#/components/schemas/ErrorDetail"}, description: The faults that make up this one.}
        innererror: {$ref: "#/components/schemas/ErrorCause", description: "A more exact cause, such as the content filter's verdicts."}
        inner_error: {$ref: "#/components/schemas/ErrorCause", description: The published spelling of `innererror`.}

    ErrorCause:
      description: The cause behind an error.
      type: object
      properties:
        code: {type: string, description: "Its name, such as `ResponsibleAIPolicyViolation`."}
        content_filter_results: {$ref: "#/components/schemas/ContentFilterResults", description: "The verdicts on a blocked prompt, in the published spelling."}
        innererror: {$ref: "#/components/schemas/ErrorCause", description: The cause behind this one.}
    ResponseRequest:
      description: What to ask of the model when creating a response.
      type: object
      required: [input]
      properties:
        model: {type: string, description: The name of the deployment that answers.}
        input: {anyOf: [{type: string}, {type: array, items: {$ref: "#/components/schemas/InputItem"}}], description: "A user's text, or the conversation as a list of items."}
        instructions: {type: [string, "null"], description: Guidance for this turn alone; a chained response does not inherit it.}
        previous_response_id: {type: [string, "null"], description: A stored response whose conversation this one continues.}
        tools: {type: array, items: {$ref: "#/components/schemas/Tool"}, description: What the model may call.}
        tool_choice: {$ref: "#/components/schemas/ToolChoice", description: "Whether the model must call a tool, and which."}
        parallel_tool_calls: {type: [boolean, "null"], description: Allows several tool calls in one turn.}
        text: {$ref: "#/components/schemas/TextOptions", description: The form that the answer takes.}
        reasoning: {anyOf: [{$ref: "#/components/schemas/ReasoningOptions"}, {type: "null"}], description: How a reasoning model thinks.}
        max_output_tokens: {type: [integer, "null"], description: "A cap on generated tokens, reasoning included."}
        temperature: {type: [number, "null"], minimum: 0, maximum: 2, description: Randomness of sampling; lower is steadier.}
        top_p: {type: [number, "null"], minimum: 0, maximum: 1, description: Samples only from the likeliest tokens that add up to this probability.}
        truncation: {type: [string, "null"], enum: [auto, disabled, null], description: Whether input too long for the model is trimmed (`auto`) or refused.}
        include: {type: [array, "null"], items: {$ref: "#/components/schemas/Includable"}, description: Optional details to put in the reply.}
        store: {type: [boolean, "null"], description: "Keeps the response on the service, to fetch or continue later."}
        stream: {type: [boolean, "null"], description: Sends the reply as events while it is being written.}
        metadata: {type: [object, "null"], additionalProperties: {type: string}, description: "Your own labels, kept with the response."}
        user: {type: string, description: "Your identifier for the end user, for abuse monitoring."}
    Includable:
      description: A detail that a reply leaves out unless asked.
      type: string
      enum: [file_search_call.results, message.input_image.image_url, computer_call_output.output.image_url]
    ReasoningOptions:
      description: Settings for a reasoning model.
      type: object
      required: [effort]
      properties:
        effort: {type: [string, "null"], enum: [low, medium, high, null], description: How much thinking to spend before answering.}
        summary: {type: [string, "null"], enum: [concise, detailed, null], description: "Asks for an account of the thinking, at this length."}
    TextOptions:
      description: Settings for the answer's text.
      type: object
      properties:
        format: {$ref: "#/components/schemas/TextFormat", description: "Prose, any JSON, or JSON that fits a schema."}
    TextFormat:
      description: The form of the answer's text.
      anyOf:
        - {$ref: "#/components/schemas/PlainTextFormat"}
        - {$ref: "#/components/schemas/JsonObjectFormat"}
        - {$ref: "#/components/schemas/JsonSchemaFormat"}
    PlainTextFormat:
      description: Text with no constraint.
      type: object
      required: [type]
      properties:
        type: {type: string, const: text}
    JsonObjectFormat:
      description: Any JSON object; the prompt must ask for JSON too.
      type: object
      required: [type]
      properties:
        type: {type: string, const: json_object}
    JsonSchemaFormat:
      description: JSON that fits a given schema.
      type: object
      required: [type, schema]
      properties:
        type: {type: string, const: json_schema}
        name: {type: string, description: A name for the schema.}
        description: {type: string, description: Tells the model what the answer is for.}
        schema: {type: object, description: The JSON Schema to fit.}
        strict: {type: [boolean, "null"], description: "Enforces the schema, which must then keep to the supported subset."}
    Tool:
      description: Something that the model may call.
      anyOf:
        - {$ref: "#/components/schemas/FunctionTool"}
        - {$ref: "#/components/schemas/FileSearchTool"}
        - {$ref: "#/components/schemas/ComputerTool"}
    FunctionTool:
      description: A function of yours that the model may ask you to run.
      type: object
      required: [type, name, parameters, strict]
      properties:
        type: {type: string, const: function}
        name: {type: string, description: What the model calls it by.}
        description: {type: [string, "null"], description: Tells the model when the function is useful.}
        parameters: {type: object, description: A JSON Schema for the arguments.}
        strict: {type: boolean, description: Guarantees arguments that fit the schema.}
    FileSearchTool:
      description: Lets the model search your vector stores.
      type: object
      required: [type, vector_store_ids]
      properties:
        type: {type: string, const: file_search}
        vector_store_ids: {type: array, items: {type: string}, description: The stores to look in.}
        max_num_results: {type: integer, description: A cap on the passages found.}
        filters: {$ref: "#/components/schemas/SearchFilter", description: Narrows the search by file attributes.}
        ranking_options: {$ref: "#/components/schemas/RankingOptions", description: How passages are scored and cut off.}
    SearchFilter:
      description: A condition on a file's attributes.
      anyOf:
        - {$ref: "#/components/schemas/ComparisonFilter"}
        - {$ref: "#/components/schemas/CompoundFilter"}
    ComparisonFilter:
      description: Tests one attribute against a value.
      type: object
      required: [type, key, value]
      properties:
        type: {type: string, enum: [eq, ne, gt, gte, lt, lte], description: The operator.}
        key: {type: string, description: The attribute's name.}
        value: {anyOf: [{type: string}, {type: number}, {type: boolean}], description: The operand.}
    CompoundFilter:
      description: Joins several conditions.
      type: object
      required: [type, filters]
      properties:
        type: {type: string, enum: [and, or], description: "Whether all must hold, or any."}
        filters: {type: array, items: {$ref: "#/components/schemas/SearchFilter"}, description: The conditions joined.}
    RankingOptions:
      description: How a file search orders what it finds.
      type: object
      properties:
        ranker: {type: string, enum: [auto, default-2024-11-15], description: Which ranker scores the passages.}
        score_threshold: {type: number, minimum: 0, maximum: 1, description: Passages that score lower are dropped.}
    ComputerTool:
      description: Lets the model drive a screen that you operate for it.
      type: object
      required: [type, environment, display_width, display_height]
      properties:
        type: {type: string, const: computer_use_preview}
        environment: {type: string, enum: [mac, windows, ubuntu, browser], description: What the screen shows.}
        display_width: {type: integer, description: Pixels across.}
        display_height: {type: integer, description: Pixels down.}
    ToolChoice:
      description: A rule for calling tools, or the tool that must be called.
      anyOf:
        - {type: string, enum: [none, auto, required]}
        - {$ref: "#/components/schemas/FunctionToolChoice"}
        - {$ref: "#/components/schemas/BuiltInToolChoice"}
    FunctionToolChoice:
      description: Makes the model call one function.
      type: object
      required: [type, name]
      properties:
        type: {type: string, const: function}
        name: {type: string, description: Which function.}
    BuiltInToolChoice:
      description: Makes the model use one of the service's own tools.
      type: object
      required: [type]
      properties:
        type: {type: string, enum: [file_search, computer_use_preview], description: Which tool.}
    InputItem:
      description: One entry of the conversation sent to the model.
      anyOf:
        - {$ref: "#/components/schemas/InputMessage"}
        - {$ref: "#/components/schemas/FunctionCallInput"}
        - {$ref: "#/components/schemas/FunctionCallOutput"}
        - {$ref: "#/components/schemas/ReasoningInput"}
        - {$ref: "#/components/schemas/FileSearchCall"}
        - {$ref: "#/components/schemas/ComputerCall"}
        - {$ref: "#/components/schemas/ComputerCallOutput"}
        - {$ref: "#/components/schemas/ItemReference"}
    ItemStatus:
      description: How far an item has got.
      type: string
      enum: [in_progress, completed, incomplete]
    InputMessage:
      description: A message to send, from any role; an assistant's stands for an earlier turn.
      type: object
      required: [role, content]
      properties:
        type: {type: string, const: message}
        role: {type: string, enum: [user, assistant, system, developer], description: Who is speaking.}
        content: {anyOf: [{type: string}, {type: array, items: {$ref: "#/components/schemas/MessagePart"}}], description: "Text, or a list of parts."}
        id: {type: string, description: The id of a message that came from the service.}
        status: {$ref: "#/components/schemas/ItemStatus", description: How far the item has got.}
    MessagePart:
      description: A piece of a message to send; output text and refusals belong to assistant messages.
      anyOf:
        - {$ref: "#/components/schemas/InputContent"}
        - {$ref: "#/components/schemas/OutputTextInput"}
        - {$ref: "#/components/schemas/Refusal"}
    InputContent:
      description: Something for the model to read or look at.
      anyOf:
        - {$ref: "#/components/schemas/InputText"}
        - {$ref: "#/components/schemas/InputImage"}
        - {$ref: "#/components/schemas/InputFile"}
    InputText:
      description: Text for the model to read.
      type: object
      required: [type, text]
      properties:
        type: {type: string, const: input_text}
        text: {type: string, description: The words.}
    InputImage:
      description: A picture, given by URL or by file id.
      type: object
      required: [type, detail]
      properties:
        type: {type: string, const: input_image}
        image_url: {type: [string, "null"], description: "A web address or a `data:` URL."}
        file_id: {type: [string, "null"], description: An uploaded picture's id.}
        detail: {type: string, enum: [low, high, auto], description: How closely the model looks; closer costs more tokens.}
    InputFile:
      description: A document, such as a PDF.
      type: object
      required: [type]
      properties:
        type: {type: string, const: input_file}
        file_id: {type: string, description: An uploaded document's id.}
        filename: {type: string, description: The name that the model sees.}
        file_data: {type: string, description: "The document itself, as a base64 `data:` URL."}
    OutputTextInput:
      description: Text that the model wrote earlier, as a request may give it.
      type: object
      required: [type, text]
      properties:
        type: {type: string, const: output_text}
        text: {type: string, description: What the model wrote.}
        annotations: {type: array, items: {$ref: "#/components/schemas/Annotation"}, description: Citations and file links within the text.}
    FunctionCallInput:
      description: An earlier function call, as a request may give it.
      type: object
      required: [type, call_id, name, arguments]
      properties:
        type: {type: string, const: function_call}
        id: {type: string, description: The item's id.}
        call_id: {type: string, description: Pairs a call with its output.}
        name: {type: string, description: Which function.}
        arguments: {type: string, description: "The arguments, as JSON text."}
        status: {$ref: "#/components/schemas/ItemStatus", description: How far the item has got.}
    FunctionCallOutput:
      description: What your function returned.
      type: object
      required: [type, call_id, output]
      properties:
        type: {type: string, const: function_call_output}
        id: {type: string, description: The item's id.}
        call_id: {type: string, description: Pairs a call with its output.}
        output: {type: string, description: "The result, for the model to read."}
        status: {$ref: "#/components/schemas/ItemStatus", description: How far the item has got.}
    ReasoningInput:
      description: The model's earlier thinking, as a request may give it.
      type: object
      required: [type]
      properties:
        type: {type: string, const: reasoning}
        id: {type: string, description: The item's id.}
        content: {type: array, items: {$ref: "#/components/schemas/ReasoningText"}, description: "The thinking in full, from models that show it."}
        status: {$ref: "#/components/schemas/ItemStatus", description: How far the item has got.}
    ReasoningText:
      description: A passage of the model's thinking.
      type: object
      required: [type, text]
      properties:
        type: {type: string, const: reasoning_text}
        text: {type: string, description: The passage.}
    ComputerCallOutput:
      description: The screen after you carried out a computer call.
      type: object
      required: [type, call_id, output]
      properties:
        type: {type: string, const: computer_call_output}
        id: {type: string, description: The item's id.}
        call_id: {type: string, description: Pairs a call with its output.}
        output: {$ref: "#/components/schemas/ComputerScreenshot", description: What the screen now shows.}
        acknowledged_safety_checks: {type: array, items: {$ref: "#/components/schemas/SafetyCheck"}, description: The call's warnings that you accept.}
        status: {$ref: "#/components/schemas/ItemStatus", description: How far the item has got.}
    ComputerScreenshot:
      description: A picture of the screen.
      type: object
      required: [type]
      properties:
        type: {type: string, const: computer_screenshot}
        image_url: {type: string, description: "A web address or a `data:` URL."}
        file_id: {type: string, description: An uploaded picture's id.}
    ItemReference:
      description: Stands for an item that the service has stored.
      type: object
      required: [type, id]
      properties:
        type: {type: string, const: item_reference}
        id: {type: string, description: The stored item's id.}
    Response:
      description: One turn of the model, with the settings that it ran under.
      type: object
      required: [id, object, created_at, model, output, error, incomplete_details, instructions, tools, tool_choice, parallel_tool_calls, temperature, top_p, metadata]
      properties:
        id: {type: string, description: "The id to fetch, continue or delete it by."}
        object: {type: string, const: response}
        created_at: {type: integer, description: "When it began, in Unix seconds."}
        status: {type: string, enum: [completed, failed, in_progress, incomplete], description: "Whether it has ended, and how."}
        model: {type: string, description: The deployment or model that answered.}
        output: {type: array, items: {$ref: "#/components/schemas/OutputItem"}, description: "The messages, tool calls and reasoning produced, in order."}
        error: {anyOf: [{$ref: "#/components/schemas/ResponseError"}, {type: "null"}], description: "Why it failed, if it did."}
        incomplete_details: {anyOf: [{$ref: "#/components/schemas/IncompleteDetails"}, {type: "null"}], description: "Why it stopped short, if it did."}
        usage: {$ref: "#/components/schemas/ResponseUsage", description: The tokens spent.}
        instructions: {type: [string, "null"], description: The guidance that applied to this turn.}
        previous_response_id: {type: [string, "null"], description: The response that this one continues.}
        tools: {type: array, items: {$ref: "#/components/schemas/Tool"}, description: What the model could call.}
        tool_choice: {$ref: "#/components/schemas/ToolChoice", description: The rule that governed tool calls.}
        parallel_tool_calls: {type: boolean, description: Whether several calls in one turn were allowed.}
        text: {$ref: "#/components/schemas/TextOptions", description: The form asked of the answer.}
        reasoning: {anyOf: [{$ref: "#/components/schemas/ReasoningOptions"}, {type: "null"}], description: The reasoning settings used.}
        max_output_tokens: {type: [integer, "null"], description: "The cap on generated tokens, if any."}
        temperature: {type: [number, "null"], description: The sampling temperature used.}
        top_p: {type: [number, "null"], description: The probability mass sampled from.}
        truncation: {type: [string, "null"], enum: [auto, disabled, null], description: Whether overlong input could be trimmed.}
        metadata: {type: [object, "null"], additionalProperties: {type: string}, description: The labels that the request attached.}
        user: {type: string, description: The end user that the request named.}
    ResponseError:
      description: The cause of a failed response.
      type: object
      required: [code, message]
      properties:
        code: {type: string, enum: [server_error, rate_limit_exceeded, invalid_prompt, vector_store_timeout, invalid_image, invalid_image_format, invalid_base64_image, invalid_image_url, image_too_large, image_too_small, image_parse_error, image_content_policy_violation, invalid_image_mode, image_file_too_large, unsupported_image_media_type, empty_image_file, failed_to_download_image, image_file_not_found], description: "The cause, for programs."}
        message: {type: string, description: "The cause, for people."}
    IncompleteDetails:
      description: Why a response stopped short.
      type: object
      properties:
        reason: {type: string, enum: [max_output_tokens, content_filter], description: The token cap or the content filter.}
    ResponseUsage:
      description: A response's token counts.
      type: object
      required: [input_tokens, output_tokens, output_tokens_details, total_tokens]
      properties:
        input_tokens: {type: integer, description: Tokens read.}
        output_tokens: {type: integer, description: "Tokens written, reasoning included."}
        output_tokens_details: {$ref: "#/components/schemas/OutputTokenDetails", description: What the written tokens went on.}
        total_tokens: {type: integer, description: Read and written together.}
    OutputTokenDetails:
      description: Shares of the tokens written.
      type: object
      required: [reasoning_tokens]
      properties:
        reasoning_tokens: {type: integer, description: Those spent on thinking.}
    OutputItem:
      description: One entry of a response's output.
      anyOf:
        - {$ref: "#/components/schemas/OutputMessage"}
        - {$ref: "#/components/schemas/FunctionCall"}
        - {$ref: "#/components/schemas/ReasoningItem"}
        - {$ref: "#/components/schemas/FileSearchCall"}
        - {$ref: "#/components/schemas/ComputerCall"}
    OutputMessage:
      description: A message from the model.
      type: object
      required: [type, id, role, content, status]
      properties:
        type: {type: string, const: message}
        id: {type: string, description: The item's id.}
        role: {type: string, const: assistant}
        content: {type: array, items: {$ref: "#/components/schemas/OutputContent"}, description: "Its parts, in order."}
        status: {$ref: "#/components/schemas/ItemStatus", description: How far the item has got.}
    OutputContent:
      description: A piece of the model's message.
      anyOf:
        - {$ref: "#/components/schemas/OutputText"}
        - {$ref: "#/components/schemas/Refusal"}
    OutputText:
      description: Text that the model wrote.
      type: object
      allOf: [{$ref: "#/components/schemas/OutputTextInput"}]
      required: [type, annotations]
      properties:
        type: {type: string, const: output_text}
        annotations: {type: array, items: {$ref: "#/components/schemas/Annotation"}, description: Citations and file links within the text.}
    Refusal:
      description: The model declining to answer.
      type: object
      required: [type, refusal]
      properties:
        type: {type: string, const: refusal}
        refusal: {type: string, description: What it said instead.}
    Annotation:
      description: A source or file that the text points to.
      anyOf:
        - {$ref: "#/components/schemas/FileCitation"}
        - {$ref: "#/components/schemas/UrlCitation"}
        - {$ref: "#/components/schemas/FilePathAnnotation"}
    FileCitation:
      description: Credits one of your files.
      type: object
      required: [type, file_id, index]
      properties:
        type: {type: string, const: file_citation}
        file_id: {type: string, description: Which file.}
        index: {type: integer, description: Where the citation belongs.}
    UrlCitation:
      description: Credits a web page.
      type: object
      required: [type, url, title, start_index, end_index]
      properties:
        type: {type: string, const: url_citation}
        url: {type: string, description: The page's address.}
        title: {type: string, description: The page's title.}
        start_index: {type: integer, description: The offset in the text where the citation starts.}
        end_index: {type: integer, description: The offset where it ends.}
    FilePathAnnotation:
      description: Points to a file that a tool made.
      type: object
      required: [type, file_id, index]
      properties:
        type: {type: string, const: file_path}
        file_id: {type: string, description: Which file.}
        index: {type: integer, description: Where the link belongs.}
    FunctionCall:
      description: The model asking you to run a function.
      type: object
      allOf: [{$ref: "#/components/schemas/FunctionCallInput"}]
      required: [type, id]
      properties:
        type: {type: string, const: function_call}
        id: {type: string, description: The item's id.}
    ReasoningItem:
      description: The model's thinking; send it back with the next turn to keep it.
      type: object
      allOf: [{$ref: "#/components/schemas/ReasoningInput"}]
      required: [type, id]
      properties:
        type: {type: string, const: reasoning}
        id: {type: string, description: The item's id.}
    FileSearchCall:
      description: A search that the model made in your vector stores.
      type: object
      required: [type, id, status, queries]
      properties:
        type: {type: string, const: file_search_call}
        id: {type: string, description: The item's id.}
        status: {type: string, enum: [in_progress, searching, completed, incomplete, failed], description: How far the item has got.}
        queries: {type: array, items: {type: string}, description: What it searched for.}
        results: {type: [array, "null"], items: {$ref: "#/components/schemas/FileSearchResult"}, description: "What it found, if `include` asked for that."}
    FileSearchResult:
      description: A passage that a file search found.
      type: object
      properties:
        file_id: {type: string, description: Which file it came from.}
        filename: {type: string, description: That file's name.}
        text: {type: string, description: The passage.}
        score: {type: number, description: "How well it matches, from 0 to 1."}
        attributes: {type: [object, "null"], additionalProperties: {anyOf: [{type: string}, {type: number}, {type: boolean}]}, description: The labels stored with the file.}
    ComputerCall:
      description: The model asking you to act on the screen.
      type: object
      required: [type, id, call_id, action, pending_safety_checks, status]
      properties:
        type: {type: string, const: computer_call}
        id: {type: string, description: The item's id.}
        call_id: {type: string, description: Pairs a call with its output.}
        action: {$ref: "#/components/schemas/ComputerAction", description: What to do.}
        pending_safety_checks: {type: array, items: {$ref: "#/components/schemas/SafetyCheck"}, description: Warnings to acknowledge in the output.}
        status: {$ref: "#/components/schemas/ItemStatus", description: How far the item has got.}
    SafetyCheck:
      description: A warning about a computer call.
      type: object
      required: [id, code, message]
      properties:
        id: {type: string, description: The id to acknowledge it by.}
        code: {type: string, description: The kind of risk.}
        message: {type: string, description: "The risk, for people."}
    ComputerAction:
      description: One step on the screen.
      anyOf:
        - {$ref: "#/components/schemas/ClickAction"}
        - {$ref: "#/components/schemas/DoubleClickAction"}
        - {$ref: "#/components/schemas/DragAction"}
        - {$ref: "#/components/schemas/KeyPressAction"}
        - {$ref: "#/components/schemas/MoveAction"}
        - {$ref: "#/components/schemas/ScreenshotAction"}
        - {$ref: "#/components/schemas/ScrollAction"}
        - {$ref: "#/components/schemas/TypeAction"}
        - {$ref: "#/components/schemas/WaitAction"}
    ClickAction:
      description: Click once.
      type: object
      required: [type, button, x, "y"]
      properties:
        type: {type: string, const: click}
        button: {type: string, enum: [left, right, wheel, back, forward], description: Which mouse button.}
        x: {type: integer, description: Pixels from the left edge.}
        "y": {type: integer, description: Pixels from the top edge.}
    DoubleClickAction:
      description: Click twice.
      type: object
      required: [type, x, "y"]
      properties:
        type: {type: string, const: double_click}
        x: {type: integer, description: Pixels from the left edge.}
        "y": {type: integer, description: Pixels from the top edge.}
    DragAction:
      description: Move the pointer with the button held.
      type: object
      required: [type, path]
      properties:
        type: {type: string, const: drag}
        path: {type: array, items: {$ref: "#/components/schemas/ScreenPoint"}, description: "The points to pass through, in order."}
    ScreenPoint:
      description: A place on the screen.
      type: object
      required: [x, "y"]
      properties:
        x: {type: integer, description: Pixels from the left edge.}
        "y": {type: integer, description: Pixels from the top edge.}
    KeyPressAction:
      description: Press keys together.
      type: object
      required: [type, keys]
      properties:
        type: {type: string, const: keypress}
        keys: {type: array, items: {type: string}, description: The keys' names.}
    MoveAction:
      description: Move the pointer.
      type: object
      required: [type, x, "y"]
      properties:
        type: {type: string, const: move}
        x: {type: integer, description: Pixels from the left edge.}
        "y": {type: integer, description: Pixels from the top edge.}
    ScreenshotAction:
      description: Capture the screen.
      type: object
      required: [type]
      properties:
        type: {type: string, const: screenshot}
    ScrollAction:
      description: Scroll, with the pointer at a given place.
      type: object
      required: [type, x, "y", scroll_x, scroll_y]
      properties:
        type: {type: string, const: scroll}
        x: {type: integer, description: Pixels from the left edge.}
        "y": {type: integer, description: Pixels from the top edge.}
        scroll_x: {type: integer, description: How far sideways.}
        scroll_y: {type: integer, description: How far down.}
    TypeAction:
      description: Enter text at the keyboard.
      type: object
      required: [type, text]
      properties:
        type: {type: string, const: type}
        text: {type: string, description: What to enter.}
    WaitAction:
      description: Pause for a moment.
      type: object
      required: [type]
      properties:
        type: {type: string, const: wait}
    CodeInterpreterCall:
      description: Code that the model ran in the service's sandbox.
      type: object
      required: [type, id, status, code, results]
      properties:
        type: {type: string, const: code_interpreter_call}
        id: {type: string, description: The item's id.}
        status: {type: string, enum: [in_progress, interpreting, completed], description: How far the item has got.}
        code: {type: string, description: The source that ran.}
        results: {type: array, items: {$ref: "#/components/schemas/CodeResult"}, description: "What it produced, in the form that the dated versions describe."}
    CodeResult:
      description: Text or files that sandboxed code produced.
      anyOf:
        - {$ref: "#/components/schemas/CodeLogs"}
        - {$ref: "#/components/schemas/CodeFiles"}
    CodeLogs:
      description: What sandboxed code printed.
      type: object
      required: [type, logs]
      properties:
        type: {type: string, const: logs}
        logs: {type: string, description: The printed text.}
    CodeFiles:
      description: Files that sandboxed code wrote.
      type: object
      required: [type, files]
      properties:
        type: {type: string, const: files}
        files: {type: array, items: {$ref: "#/components/schemas/CodeFile"}, description: One entry for each file.}
    CodeFile:
      description: A file that sandboxed code wrote.
      type: object
      required: [file_id, mime_type]
      properties:
        file_id: {type: string, description: The id to download it by.}
        mime_type: {type: string, description: Its media type.}
    InputItemList:
      description: One page of the items that a response was given.
      type: object
      required: [object, data, has_more, first_id, last_id]
      properties:
        object: {type: string, const: list}
        data: {type: array, items: {$ref: "#/components/schemas/ListedItem"}, description: This page's items.}
        has_more: {type: boolean, description: Whether another page follows.}
        first_id: {type: string, description: The id that opens this page.}
        last_id: {type: string, description: The id that closes this page; pass it as `after` for the next.}
    ListedItem:
      description: An input item as the service stored it.
      anyOf:
        - {$ref: "#/components/schemas/ListedMessage"}
        - {$ref: "#/components/schemas/OutputMessage"}
        - {$ref: "#/components/schemas/FunctionCall"}
        - {$ref: "#/components/schemas/ListedFunctionCallOutput"}
        - {$ref: "#/components/schemas/FileSearchCall"}
        - {$ref: "#/components/schemas/ComputerCall"}
        - {$ref: "#/components/schemas/ListedComputerCallOutput"}
    ListedMessage:
      description: A stored message from anyone but the model.
      type: object
      required: [type, id, role, content]
      properties:
        type: {type: string, const: message}
        id: {type: string, description: The item's id.}
        role: {type: string, enum: [user, system, developer], description: Who spoke.}
        content: {type: array, items: {$ref: "#/components/schemas/InputContent"}, description: "Its parts, in order."}
        status: {$ref: "#/components/schemas/ItemStatus", description: How far the item has got.}
    ListedFunctionCallOutput:
      description: A stored function result.
      type: object
      allOf: [{$ref: "#/components/schemas/FunctionCallOutput"}]
      required: [type, id]
      properties:
        type: {type: string, const: function_call_output}
        id: {type: string, description: The item's id.}
    ListedComputerCallOutput:
      description: A stored result of a computer call.
      type: object
      allOf: [{$ref: "#/components/schemas/ComputerCallOutput"}]
      required: [type, id]
      properties:
        type: {type: string, const: computer_call_output}
        id: {type: string, description: The item's id.}
    ResponseEvent:
      description: One event of a streamed response.
      anyOf:
        - {$ref: "#/components/schemas/ResponseCreatedEvent"}
        - {$ref: "#/components/schemas/ResponseInProgressEvent"}
        - {$ref: "#/components/schemas/ResponseCompletedEvent"}
        - {$ref: "#/components/schemas/ResponseIncompleteEvent"}
        - {$ref: "#/components/schemas/ResponseFailedEvent"}
        - {$ref: "#/components/schemas/ErrorEvent"}
        - {$ref: "#/components/schemas/OutputItemAddedEvent"}
        - {$ref: "#/components/schemas/OutputItemDoneEvent"}
        - {$ref: "#/components/schemas/ContentPartAddedEvent"}
        - {$ref: "#/components/schemas/ContentPartDoneEvent"}
        - {$ref: "#/components/schemas/OutputTextDeltaEvent"}
        - {$ref: "#/components/schemas/OutputTextDoneEvent"}
        - {$ref: "#/components/schemas/AnnotationAddedEvent"}
        - {$ref: "#/components/schemas/RefusalDeltaEvent"}
        - {$ref: "#/components/schemas/RefusalDoneEvent"}
        - {$ref: "#/components/schemas/FunctionCallArgumentsDeltaEvent"}
        - {$ref: "#/components/schemas/FunctionCallArgumentsDoneEvent"}
        - {$ref: "#/components/schemas/FileSearchInProgressEvent"}
        - {$ref: "#/components/schemas/FileSearchSearchingEvent"}
        - {$ref: "#/components/schemas/FileSearchCompletedEvent"}
        - {$ref: "#/components/schemas/CodeInterpreterInProgressEvent"}
        - {$ref: "#/components/schemas/CodeInterpreterCodeDeltaEvent"}
        - {$ref: "#/components/schemas/CodeInterpreterCodeDoneEvent"}
        - {$ref: "#/components/schemas/CodeInterpreterInterpretingEvent"}
        - {$ref: "#/components/schemas/CodeInterpreterCompletedEvent"}
        - {$ref: "#/components/schemas/AudioDeltaEvent"}
        - {$ref: "#/components/schemas/AudioDoneEvent"}
        - {$ref: "#/components/schemas/AudioTranscriptDeltaEvent"}
        - {$ref: "#/components/schemas/AudioTranscriptDoneEvent"}
    ItemPosition:
      description: The output item that an event is about.
      type: object
      required: [item_id, output_index]
      properties:
        item_id: {type: string, description: The id of the item concerned.}
        output_index: {type: integer, description: The item's place in the response's output.}
    PartPosition:
      description: The content part that an event is about.
      type: object
      allOf: [{$ref: "#/components/schemas/ItemPosition"}]
      required: [content_index]
      properties:
        content_index: {type: integer, description: The part's place in the item's content.}
    StreamedPart:
      description: A content part as a stream announces it.
      anyOf:
        - {$ref: "#/components/schemas/OutputText"}
        - {$ref: "#/components/schemas/Refusal"}
    ResponseCreatedEvent:
      description: The response exists; the stream's first event.
      type: object
      required: [type, response]
      properties:
        type: {type: string, const: response.created}
        response: {$ref: "#/components/schemas/Response", description: The response as it now stands.}
    ResponseInProgressEvent:
      description: The model has started work.
      type: object
      required: [type, response]
      properties:
        type: {type: string, const: response.in_progress}
        response: {$ref: "#/components/schemas/Response", description: The response as it now stands.}
    ResponseCompletedEvent:
      description: The response ended normally.
      type: object
      required: [type, response]
      properties:
        type: {type: string, const: response.completed}
        response: {$ref: "#/components/schemas/Response", description: The whole response.}
    ResponseIncompleteEvent:
      description: The response stopped short.
      type: object
      required: [type, response]
      properties:
        type: {type: string, const: response.incomplete}
        response: {$ref: "#/components/schemas/Response", description: "What was produced, with `incomplete_details`."}
    ResponseFailedEvent:
      description: The response ended in an error.
      type: object
      required: [type, response]
      properties:
        type: {type: string, const: response.failed}
        response: {$ref: "#/components/schemas/Response", description: "What was produced, with `error`."}
    ErrorEvent:
      description: The service reports a fault in mid-stream.
      type: object
      required: [type, code, message, param]
      properties:
        type: {type: string, const: error}
        code: {type: [string, "null"], description: "The cause, for programs."}
        message: {type: string, description: "The cause, for people."}
        param: {type: [string, "null"], description: "The request field at fault, if any."}
    OutputItemAddedEvent:
      description: An output item has begun.
      type: object
      required: [type, output_index, item]
      properties:
        type: {type: string, const: response.output_item.added}
        output_index: {type: integer, description: The item's place in the response's output.}
        item: {$ref: "#/components/schemas/OutputItem", description: "The item so far, often empty."}
    OutputItemDoneEvent:
      description: An output item is finished.
      type: object
      required: [type, output_index, item]
      properties:
        type: {type: string, const: response.output_item.done}
        output_index: {type: integer, description: The item's place in the response's output.}
        item: {$ref: "#/components/schemas/OutputItem", description: The whole item.}
    ContentPartAddedEvent:
      description: A content part has begun.
      type: object
      allOf: [{$ref: "#/components/schemas/PartPosition"}]
      required: [type, part]
      properties:
        type: {type: string, const: response.content_part.added}
        part: {$ref: "#/components/schemas/StreamedPart", description: "The part so far, often empty."}
    ContentPartDoneEvent:
      description: A content part is finished.
      type: object
      allOf: [{$ref: "#/components/schemas/PartPosition"}]
      required: [type, part]
      properties:
        type: {type: string, const: response.content_part.done}
        part: {$ref: "#/components/schemas/StreamedPart", description: The whole part.}
    OutputTextDeltaEvent:
      description: More of the answer's text.
      type: object
      allOf: [{$ref: "#/components/schemas/PartPosition"}]
      required: [type, delta]
      properties:
        type: {type: string, const: response.output_text.delta}
        delta: {type: string, description: The text to append.}
    OutputTextDoneEvent:
      description: A text part is finished.
      type: object
      allOf: [{$ref: "#/components/schemas/PartPosition"}]
      required: [type, text]
      properties:
        type: {type: string, const: response.output_text.done}
        text: {type: string, description: All of its text.}
    AnnotationAddedEvent:
      description: The text has gained a citation or file link.
      type: object
      allOf: [{$ref: "#/components/schemas/PartPosition"}]
      required: [type, annotation_index, annotation]
      properties:
        type: {type: string, const: response.output_text.annotation.added}
        annotation_index: {type: integer, description: Its place in the part's annotations.}
        annotation: {$ref: "#/components/schemas/Annotation", description: The citation or link.}
    RefusalDeltaEvent:
      description: More of a refusal.
      type: object
      allOf: [{$ref: "#/components/schemas/PartPosition"}]
      required: [type, delta]
      properties:
        type: {type: string, const: response.refusal.delta}
        delta: {type: string, description: The text to append.}
    RefusalDoneEvent:
      description: A refusal is finished.
      type: object
      allOf: [{$ref: "#/components/schemas/PartPosition"}]
      required: [type, refusal]
      properties:
        type: {type: string, const: response.refusal.done}
        refusal: {type: string, description: All of its text.}
    FunctionCallArgumentsDeltaEvent:
      description: More of a function call's arguments.
      type: object
      allOf: [{$ref: "#/components/schemas/ItemPosition"}]
      required: [type, delta]
      properties:
        type: {type: string, const: response.function_call_arguments.delta}
        delta: {type: string, description: The JSON text to append.}
    FunctionCallArgumentsDoneEvent:
      description: A function call's arguments are finished.
      type: object
      allOf: [{$ref: "#/components/schemas/ItemPosition"}]
      required: [type, arguments]
      properties:
        type: {type: string, const: response.function_call_arguments.done}
        arguments: {type: string, description: "The arguments, as JSON text."}
    FileSearchInProgressEvent:
      description: A file search has begun.
      type: object
      allOf: [{$ref: "#/components/schemas/ItemPosition"}]
      required: [type]
      properties:
        type: {type: string, const: response.file_search_call.in_progress}
    FileSearchSearchingEvent:
      description: A file search is querying the stores.
      type: object
      allOf: [{$ref: "#/components/schemas/ItemPosition"}]
      required: [type]
      properties:
        type: {type: string, const: response.file_search_call.searching}
    FileSearchCompletedEvent:
      description: A file search has ended.
      type: object
      allOf: [{$ref: "#/components/schemas/ItemPosition"}]
      required: [type]
      properties:
        type: {type: string, const: response.file_search_call.completed}
    CodeInterpreterInProgressEvent:
      description: A sandbox call has begun.
      type: object
      required: [type, output_index, code_interpreter_call]
      properties:
        type: {type: string, const: response.code_interpreter_call.in_progress}
        output_index: {type: integer, description: The item's place in the response's output.}
        code_interpreter_call: {$ref: "#/components/schemas/CodeInterpreterCall", description: The call so far.}
    CodeInterpreterCodeDeltaEvent:
      description: More of the code for the sandbox.
      type: object
      required: [type, output_index, delta]
      properties:
        type: {type: string, const: response.code_interpreter_call_code.delta}
        output_index: {type: integer, description: The item's place in the response's output.}
        delta: {type: string, description: The source to append.}
    CodeInterpreterCodeDoneEvent:
      description: The code for the sandbox is written.
      type: object
      required: [type, output_index, code]
      properties:
        type: {type: string, const: response.code_interpreter_call_code.done}
        output_index: {type: integer, description: The item's place in the response's output.}
        code: {type: string, description: All of the source.}
    CodeInterpreterInterpretingEvent:
      description: The sandbox is running the code.
      type: object
      required: [type, output_index, code_interpreter_call]
      properties:
        type: {type: string, const: response.code_interpreter_call.interpreting}
        output_index: {type: integer, description: The item's place in the response's output.}
        code_interpreter_call: {$ref: "#/components/schemas/CodeInterpreterCall", description: The call so far.}
    CodeInterpreterCompletedEvent:
      description: A sandbox call has ended.
      type: object
      required: [type, output_index, code_interpreter_call]
      properties:
        type: {type: string, const: response.code_interpreter_call.completed}
        output_index: {type: integer, description: The item's place in the response's output.}
        code_interpreter_call: {$ref: "#/components/schemas/CodeInterpreterCall", description: The whole call.}
    AudioDeltaEvent:
      description: More of a spoken answer.
      type: object
      required: [type, delta]
      properties:
        type: {type: string, const: response.audio.delta}
        delta: {type: string, description: "The sound to append, in base64."}
    AudioDoneEvent:
      description: A spoken answer is finished.
      type: object
      required: [type]
      properties:
        type: {type: string, const: response.audio.done}
    AudioTranscriptDeltaEvent:
      description: More of a spoken answer's words.
      type: object
      required: [type, delta]
      properties:
        type: {type: string, const: response.audio.transcript.delta}
        delta: {type: string, description: The text to append.}
    AudioTranscriptDoneEvent:
      description: A spoken answer's words are finished.
      type: object
      required: [type]
      properties:
        type: {type: string, const: response.audio.transcript.done}
