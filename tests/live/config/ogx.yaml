# ogx lists the models and keeps responses. It asks llama.cpp for their text.
version: 2
distro_name: azoai-live
server:
  host: 127.0.0.1
  port: $ogx_port

# Responses does not start without the last three.
apis: [inference, responses, files, tool_runtime, vector_io]

storage:
  backends:
    kv_default:
      type: kv_sqlite
      db_path: $folder/values.sqlite
    sql_default:
      type: sql_sqlite
      db_path: $folder/tables.sqlite

providers:
  inference:
    - provider_id: llama
      provider_type: remote::llama-cpp-server
      config:
        base_url: http://127.0.0.1:$chat_port/v1
        api_key: $key
  responses:
    - provider_id: stored
      provider_type: inline::builtin
      config:
        persistence:
          responses: {backend: sql_default, table_name: responses}
  files:
    - provider_id: uploads
      provider_type: inline::localfs
      config:
        storage_dir: $folder/uploads
        metadata_store: {backend: sql_default, table_name: uploads}
  tool_runtime: []
  vector_io: []

registered_resources:
  models:
    - model_id: chat
      model_type: llm
      provider_id: all
      provider_model_id: chat
